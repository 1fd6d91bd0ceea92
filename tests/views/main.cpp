#include "tests/support/suite.h"
#include "views/common/theme.h"

#include <QApplication>

int main(int argc, char** argv)
{
    tokenspot::test::useScratchHome();
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    tokenspot::applyTheme(tokenspot::ThemeChoice::Light);
    return tokenspot::test::runSuite(QApplication::arguments());
}
