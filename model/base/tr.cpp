#include "model/base/tr.h"

#include <QCoreApplication>

namespace tokenspot {

QString Tr::tr(const char* text, const char* disambiguation, qsizetype count)
{
    QString translated = QCoreApplication::translate("tokenspot::Tr", text, disambiguation, static_cast<int>(count));
    return count < 0 ? translated : translated.replace("(s)", count == 1 ? "" : "s");
}

} // namespace tokenspot
