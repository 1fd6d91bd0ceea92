#include "model/base/excerpt.h"

#include "model/base/failure.h"
#include "model/base/tr.h"

#include <QFile>
#include <QFileInfo>
#include <QTextStream>

namespace tokenspot {

FileExcerpt readExcerpt(const QString& path, int line)
{
    constexpr int linesBefore = 10;
    constexpr int linesAfter = 60;
    constexpr qsizetype longestMarked = 1900;
    constexpr qsizetype longestOther = 400;

    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        throw Failure(Tr::tr("%1 is not a file that can be read.").arg(path));

    FileExcerpt excerpt;
    QStringList rows;
    QTextStream stream(&file);
    QString text;
    for (int number = 1; number <= line + linesAfter && stream.readLineInto(&text); ++number) {
        if (number < line - linesBefore)
            continue;
        if (number == line)
            excerpt.markedRow = static_cast<int>(rows.size());
        const qsizetype longest = number == line ? longestMarked : longestOther;
        rows += QString::number(number).rightJustified(5) + "  " +
                (text.size() > longest ? text.left(longest) + u'…' : text);
    }
    excerpt.text = rows.join('\n');
    return excerpt;
}

} // namespace tokenspot
