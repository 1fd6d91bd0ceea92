#include "model/report/notice_lines.h"

#include "model/base/tr.h"
#include "model/report/text_table.h"

#include <QDir>
#include <QHash>
#include <QRegularExpression>

namespace tokenspot {
namespace {

constexpr qsizetype mostAlike = 10;

QString noticeLine(const Notice& notice)
{
    QString place = QDir::toNativeSeparators(notice.file);
    if (notice.line > 0)
        place += ':' + QString::number(notice.line);
    return printable(notice.message.startsWith(place) ? notice.message : place + ": " + notice.message) + '\n';
}

QString withoutNumbers(QString message)
{
    static const QRegularExpression number(R"((?<!\S)\d[\d,.]*(?!\S))");
    return message.remove(number);
}

} // namespace

QString noticeLines(const std::vector<Notice>& notices)
{
    QHash<QString, qsizetype> counts;
    for (const Notice& notice : notices)
        ++counts[withoutNumbers(notice.message)];

    QString lines;
    QHash<QString, qsizetype> seen;
    for (const Notice& notice : notices) {
        const QString kind = withoutNumbers(notice.message);
        const qsizetype position = ++seen[kind];
        if (position <= mostAlike)
            lines += noticeLine(notice);
        if (position == mostAlike && counts[kind] > mostAlike)
            lines +=
                Tr::tr("%Ln more notice(s) of this kind. --json lists them all.", nullptr, counts[kind] - mostAlike) +
                '\n';
    }
    return lines;
}

} // namespace tokenspot
