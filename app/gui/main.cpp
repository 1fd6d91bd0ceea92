#include "app/gui/launch.h"

#include <QApplication>

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    return tokenspot::launch(QApplication::arguments());
}
