#include "tests/support/suite.h"

#include <QCoreApplication>

int main(int argc, char** argv)
{
    tokenspot::test::useScratchHome();
    const QCoreApplication application(argc, argv);
    return tokenspot::test::runSuite(QCoreApplication::arguments());
}
