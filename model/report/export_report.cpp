#include "model/report/export_report.h"

#include "model/base/tr.h"
#include "model/report/json_document.h"

#include <QDir>

namespace tokenspot {

QString exportReportText(const QStringList& files)
{
    QString text;
    for (const QString& file : files)
        text += Tr::tr("Wrote %1").arg(QDir::toNativeSeparators(file)) + '\n';
    return text;
}

QString exportReportJson(const QStringList& files, const std::vector<Notice>& notices)
{
    return jsonDocument({{"files", std::vector(files.begin(), files.end())}}, notices);
}

} // namespace tokenspot
