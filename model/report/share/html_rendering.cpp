#include "model/base/files.h"
#include "model/base/language.h"
#include "model/base/tr.h"
#include "model/report/share/markup.h"
#include "model/report/share/rendering.h"
#include "model/report/share/svg_charts.h"

namespace tokenspot {
namespace {

QString htmlLine(const QString& opening, const QString& text)
{
    return text.isEmpty() ? QString() : markupElement(opening, markupText(text)) + '\n';
}

QString htmlBadge(Basis basis)
{
    return markupElement(QString("span class='basis basis%1'").arg(static_cast<int>(basis)),
                         markupText(basisLabel(basis)));
}

QString htmlFigures(const std::vector<Document::Figure>& figures)
{
    QString items;
    for (const auto& [fact, basis, source] : figures)
        items += markupElement("li", htmlLine("strong title=\"" + markupText(fact.exact) + '"', fact.value) +
                                         htmlLine("span", fact.label) +
                                         markupElement("small", htmlBadge(basis) + " · " + markupText(source)));
    return items.isEmpty() ? items : markupElement("ul class='figures'", items) + '\n';
}

QString htmlTable(const Document::Table& table)
{
    if (table.rows.empty())
        return {};
    QString head;
    for (const auto& [heading, basis] : table.columns)
        head += basis ? markupElement("th class='number'", markupText(heading) + "<br>" + htmlBadge(*basis))
                      : markupElement("th", markupText(heading));
    QString rows = markupElement("tr", head) + '\n';
    for (const QStringList& row : table.rows) {
        QString cells;
        for (qsizetype i = 0; i < row.size(); ++i)
            cells += markupElement(table.columns[i].basis ? "td class='number'" : "td", markupText(row[i]));
        rows += markupElement("tr", cells) + '\n';
    }
    return markupElement("table", rows) + '\n';
}

QString htmlSection(const Document::Section& section)
{
    QString content = htmlLine("h2", section.heading);
    for (const QString& sentence : section.sentences)
        content += htmlLine("p", sentence);
    content += htmlFigures(section.figures);
    const QStringList pictures = svgCharts(section.charts);
    for (qsizetype i = 0; i < pictures.size(); ++i)
        content += markupElement("figure", htmlLine("figcaption", section.charts[i].title) + pictures[i]) + '\n';
    content += htmlTable(section.table);
    if (!section.source.isEmpty())
        content += htmlLine("p class='source'", Tr::tr("Source: %1").arg(section.source));
    return markupElement("section", content) + '\n';
}

} // namespace

QString renderHtml(const Document& document)
{
    constexpr qint64 largestStyleSheet = 100'000;
    const QString head =
        "<meta charset='utf-8'>\n"
        "<meta http-equiv='Content-Security-Policy' content=\"default-src 'none'; style-src 'unsafe-inline'\">\n"
        "<meta name='viewport' content='width=device-width, initial-scale=1'>\n" +
        htmlLine("title", document.title) + markupElement("style", readTextFile(":/share/page.css", largestStyleSheet));

    QString body = htmlLine("h1", document.title) + htmlLine("p class='subtitle'", document.subtitle);
    for (const Document::Section& section : document.sections) {
        if (!section.isEmpty())
            body += htmlSection(section);
    }
    QString footer;
    for (const Basis basis : allBases)
        footer += htmlLine("p", basisMeaning(basis));
    body += markupElement("footer", footer + htmlLine("p", documentColophon()));
    // Without the language, a browser may draw Chinese in Japanese shapes.
    const QString root = currentLanguage() == Language::Chinese ? "html lang='zh-CN'" : "html lang='en'";
    return "<!DOCTYPE html>\n" + markupElement(root, markupElement("head", head) + markupElement("body", body)) + '\n';
}

} // namespace tokenspot
