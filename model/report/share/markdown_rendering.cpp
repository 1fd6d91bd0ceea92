#include "model/base/joining.h"
#include "model/base/tr.h"
#include "model/report/share/rendering.h"
#include "model/report/text_table.h"

#include <QRegularExpression>

namespace tokenspot {
namespace {

QString markdownText(const QString& text)
{
    // Besides CommonMark: tables, strike-through, formulas, bare links, and the ==marks== and %%comments%% of vaults.
    static const QRegularExpression markup(R"(([\\`*_\[\]<>|~&$#]|:(?=[^\s\d])|(?<=www)\.|=(?==)|%(?=%)|^[-+]))",
                                           QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression listNumber(R"(^(\d+)([.)](?: |$)))");
    // Issue trackers find @names and #numbers after the escapes are undone, so an invisible joiner must part them.
    static const QRegularExpression mention(R"((@(?=\w)|#(?=\d)))");
    return printable(text)
        .trimmed()
        .replace(mention, QString("\\1") + QChar(0x2060))
        .replace(markup, R"(\\1)")
        .replace(listNumber, R"(\1\\2)");
}

QString markdownRow(const QStringList& cells)
{
    QString row = "|";
    for (const QString& cell : cells)
        row += ' ' + markdownText(cell) + " |";
    return row;
}

QString markdownTable(const Document::Table& table)
{
    if (table.rows.empty())
        return {};
    QStringList headings;
    QString rule = "|";
    for (const auto& [heading, basis] : table.columns) {
        headings += basis ? Tr::tr("%1 (%2)").arg(heading, basisLabel(*basis)) : heading;
        rule += basis ? " --: |" : " --- |";
    }
    QStringList lines{markdownRow(headings), rule};
    for (const QStringList& row : table.rows)
        lines += markdownRow(row);
    return lines.join('\n');
}

QString markdownFigures(const std::vector<Document::Figure>& figures)
{
    Document::Table table{{{Tr::tr("Figure")}, {Tr::tr("Value")}, {Tr::tr("Basis")}, {Tr::tr("Source")}}};
    for (const auto& [fact, basis, source] : figures)
        table.rows.push_back({fact.label, fact.value, basisLabel(basis), source});
    return markdownTable(table);
}

QStringList markdownSection(const Document::Section& section)
{
    QStringList blocks;
    for (const QString& sentence : section.sentences)
        blocks += markdownText(sentence);
    blocks << markdownFigures(section.figures) << markdownTable(section.table);
    blocks.removeAll(QString());
    if (blocks.isEmpty())
        return blocks;
    if (!section.heading.isEmpty())
        blocks.prepend("## " + markdownText(section.heading));
    if (!section.source.isEmpty())
        blocks += markdownText(Tr::tr("Source: %1").arg(section.source));
    return blocks;
}

} // namespace

QString renderMarkdown(const Document& document)
{
    QStringList blocks{"# " + markdownText(document.title), markdownText(document.subtitle)};
    for (const Document::Section& section : document.sections)
        blocks += markdownSection(section);
    QStringList footer;
    for (const Basis basis : allBases)
        footer += basisMeaning(basis);
    blocks << "---" << markdownText(joinSentences(footer << documentColophon()));
    blocks.removeAll(QString());
    return blocks.join("\n\n") + '\n';
}

} // namespace tokenspot
