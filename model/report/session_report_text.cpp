#include "model/base/first_of.h"
#include "model/base/numbers.h"
#include "model/base/tr.h"
#include "model/ledger/overview.h"
#include "model/report/session_report.h"
#include "model/report/text_table.h"
#include "model/session/labels.h"

#include <algorithm>

namespace tokenspot {
namespace {

constexpr auto figures = TextTable::Align::Right;
constexpr TextTable::Align words = TextTable::Align::Left;
constexpr int widestName = 60;

QString headline(const SessionReport& report)
{
    const Usage& usage = report.totals.usage;
    const QString title = report.ledgers.size() == 1 ? sessionLabel(*report.ledgers.front()->session)
                                                     : Tr::tr("%n session(s)", nullptr, std::ssize(report.ledgers));
    TextTable table({{Tr::tr("Cost"), figures},
                     {Tr::tr("Requests"), figures},
                     {Tr::tr("Input"), figures},
                     {Tr::tr("Cache write"), figures},
                     {Tr::tr("Cache read"), figures},
                     {Tr::tr("Output"), figures}});
    table.addRow({costFigure(report.totals), formatCount(report.totals.requests), formatCount(usage.input),
                  formatCount(usage.cacheWrite()), formatCount(usage.cacheRead), formatCount(usage.output)});
    return paragraph(title) + '\n' + table.toString();
}

QString sessionTable(const SessionReport& report, std::size_t top)
{
    TextTable table({{Tr::tr("Cost"), figures}, {Tr::tr("Requests"), figures}, {Tr::tr("Session"), words, widestName}});
    for (const LedgerPtr& ledger : firstOf(report.ledgers, top))
        table.addRow(
            {costFigure(ledger->totals), formatCount(ledger->totals.requests), sessionLabel(*ledger->session)});
    return table.toString() + remainderLine(report.ledgers.size(), top);
}

QString categoryTable(const SessionReport& report)
{
    const ByCategory& weights = report.totals.cost > 0 ? report.costs : report.billedTokens;
    auto categories = allCategories;
    std::ranges::stable_sort(categories, std::greater{}, [&](Category category) { return weights[category]; });
    TextTable table({{Tr::tr("Cost"), figures},
                     {Tr::tr("Share"), figures},
                     {Tr::tr("Billed tokens"), figures},
                     {Tr::tr("Category")}});
    for (const Category category : categories) {
        if (report.billedTokens[category] > 0 || weights[category] > 0)
            table.addRow({partCost(report.costs[category], report.totals),
                          formatPercent(shareOf(weights[category], weights.sum())),
                          approximately(formatTokens(report.billedTokens[category])), categoryLabel(category)});
    }
    return table.toString();
}

QString payloadTable(const SessionReport& report, std::size_t top)
{
    TextTable table({{Tr::tr("Cost"), figures},
                     {Tr::tr("Tokens"), figures},
                     {Tr::tr("Sent"), figures},
                     {Tr::tr("Category")},
                     {Tr::tr("Payload"), words, widestName}});
    for (const auto& [ledger, id] : firstOf(report.payloads, top)) {
        const Payload& payload = ledger->payload(id);
        const PayloadCost& cost = ledger->payloads[id];
        const bool isSkillPart = payload.kind == PayloadKind::SkillDocument || payload.kind == PayloadKind::SkillFile;
        table.addRow({partCost(cost.cost, ledger->totals), approximately(formatTokens(cost.tokens)),
                      formatCount(cost.sends), categoryLabel(payload.category()),
                      isSkillPart ? payload.source + '/' + payloadLabel(payload) : payloadLabel(payload)});
    }
    return table.toString() + remainderLine(report.payloads.size(), top);
}

QString findingList(const SessionReport& report, std::size_t top)
{
    if (report.findings.empty())
        return Tr::tr("No findings.") + '\n';
    constexpr int indent = 4;
    QString text = Tr::tr("Findings, each with what its remedy would save") + '\n';
    for (const auto& [ledger, finding] : firstOf(report.findings, top)) {
        text += '\n' + paragraph(partCost(finding.saving, ledger->totals) + "  " + finding.title);
        if (report.ledgers.size() > 1)
            text += paragraph(Tr::tr("Session: %1").arg(sessionLabel(*ledger->session)), indent);
        text += paragraph(finding.evidence, indent) + paragraph(finding.remedy, indent);
    }
    return text + remainderLine(report.findings.size(), top);
}

} // namespace

QString partCost(NanoUsd cost, const Totals& totals)
{
    return cost == 0 && totals.unpricedRequests > 0 ? Tr::tr("unpriced") : approximately(formatMoney(cost));
}

QString sessionReportText(const SessionReport& report, std::size_t top)
{
    QStringList sections{headline(report)};
    if (report.ledgers.size() > 1)
        sections << sessionTable(report, top);
    if (!report.payloads.empty())
        sections << categoryTable(report) << payloadTable(report, top) << findingList(report, top);
    return sections.join('\n');
}

} // namespace tokenspot
