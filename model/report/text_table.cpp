#include "model/report/text_table.h"

#include "model/base/tr.h"

#include <QRegularExpression>
#include <QTextBoundaryFinder>

#include <algorithm>

namespace tokenspot {
namespace {

constexpr int lineWidth = 100;

int cellsOf(char32_t character)
{
    // The main blocks of Unicode's East Asian Wide and Fullwidth characters, which Qt does not expose.
    static constexpr std::pair<char32_t, char32_t> wide[]{
        {0x1100, 0x115F}, {0x2E80, 0x303E}, {0x3041, 0xA4CF},   {0xAC00, 0xD7A3},   {0xF900, 0xFAFF},  {0xFE30, 0xFE6F},
        {0xFF01, 0xFF60}, {0xFFE0, 0xFFE6}, {0x1F300, 0x1F6FF}, {0x1F900, 0x1FAFF}, {0x20000, 0x3FFFD}};
    const QChar::Category category = QChar::category(character);
    if (category == QChar::Mark_NonSpacing || category == QChar::Mark_Enclosing || category == QChar::Other_Format)
        return 0;
    const auto holds = [character](const auto& range) { return range.first <= character && character <= range.second; };
    return std::ranges::any_of(wide, holds) ? 2 : 1;
}

} // namespace

QString cutTo(const QString& text, int width)
{
    if (width == 0 || displayWidth(text) <= width)
        return text;
    std::u32string kept;
    for (const char32_t character : text.toStdU32String()) {
        width -= cellsOf(character);
        if (width < 1)
            break;
        kept += character;
    }
    return QString::fromStdU32String(kept) + u'…';
}

QString printable(const QString& text)
{
    static const QRegularExpression controls(R"([\p{Cc}\p{Zl}\p{Zp}\x{202A}-\x{202E}\x{2066}-\x{2069}]+)");
    // The round trip mends a split surrogate pair, on which the expression would match nothing.
    return QString::fromUtf8(text.toUtf8()).replace(controls, " ");
}

int displayWidth(const QString& text)
{
    int width = 0;
    for (const char32_t character : text.toStdU32String())
        width += cellsOf(character);
    return width;
}

QString paragraph(const QString& text, int indent)
{
    const QString clean = printable(text);
    QString lines;
    QString line;
    const auto endLine = [&] { lines += QString(indent, ' ') + std::exchange(line, {}).trimmed() + '\n'; };
    QTextBoundaryFinder breaks(QTextBoundaryFinder::Line, clean);
    for (qsizetype start = 0; breaks.toNextBoundary() > 0; start = breaks.position()) {
        const QString word = clean.mid(start, breaks.position() - start);
        if (!line.isEmpty() && indent + displayWidth(line + word.trimmed()) > lineWidth)
            endLine();
        line += word;
    }
    endLine();
    return lines;
}

QString remainderLine(std::size_t size, std::size_t shown)
{
    return size <= shown ? QString() : Tr::tr("and %n more", nullptr, static_cast<qsizetype>(size - shown)) + '\n';
}

TextTable::TextTable(std::vector<Column> columns) : m_columns(std::move(columns))
{
    QStringList headings;
    for (const Column& column : m_columns)
        headings << column.heading;
    addRow(headings);
}

void TextTable::addRow(const QStringList& cells)
{
    QStringList& row = m_rows.emplace_back();
    for (const Column& column : m_columns)
        row << cutTo(printable(cells.value(row.size())), column.widest);
}

QString TextTable::toString() const
{
    std::vector<int> widths(m_columns.size());
    for (const QStringList& row : m_rows) {
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], displayWidth(row[column]));
    }
    QString text;
    for (const QStringList& row : m_rows) {
        for (qsizetype column = 0; column < row.size(); ++column) {
            const QString padding(widths[column] - displayWidth(row[column]), ' ');
            text += (m_columns[column].align == Align::Right ? padding + row[column] : row[column] + padding) + "  ";
        }
        while (text.endsWith(' '))
            text.chop(1);
        text += '\n';
    }
    return text;
}

} // namespace tokenspot
