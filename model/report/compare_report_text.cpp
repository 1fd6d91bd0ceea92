#include "model/base/failure.h"
#include "model/base/first_of.h"
#include "model/base/numbers.h"
#include "model/base/tr.h"
#include "model/compare/difference_tree.h"
#include "model/compare/line_diff.h"
#include "model/compare/wording.h"
#include "model/report/compare_report.h"
#include "model/report/text_table.h"
#include "model/session/labels.h"

#include <algorithm>

namespace tokenspot {
namespace {

QString lineDiffSection(const Comparison& comparison, const Difference& difference, std::size_t mostLines)
{
    QString text = paragraph(Tr::tr("Line diff of %1").arg(payloadLabel(comparison.payloadOf(difference))));
    try {
        const std::vector<DiffLine> lines = diffPayloads(comparison, difference);
        for (const DiffLine& line : firstOf(lines, mostLines))
            text += diffMark(line.kind) + printable(line.text) + '\n';
        if (lines.size() > mostLines)
            text += paragraph(Tr::tr("For the rest, use --diff."));
    } catch (const Failure& failure) {
        text += paragraph(failure.message(), 2);
    }
    return text;
}

class CompareText {
public:
    explicit CompareText(std::size_t top) : m_top(top) {}

    QString ofRuns(const Comparison& comparison) const
    {
        QStringList sections{verdict(comparison.verdict), sides(comparison), split(comparison), differences(comparison),
                             suspects(comparison)};
        const int telling = mostTellingDifference(comparison);
        if (telling >= 0 && comparison.differences[telling].status == DifferenceStatus::Changed &&
            comparison.payloadOf(comparison.differences[telling]).hash != 0)
            sections += lineDiffSection(comparison, comparison.differences[telling], m_top);
        sections.removeAll(QString());
        return sections.join('\n');
    }

    QString ofGroups(const GroupComparison& groups) const
    {
        const auto heading = [&](Side side) {
            return Tr::tr("%1, %n run(s)", nullptr, std::ssize(groups.runs[side])).arg(groups.names[side]);
        };
        TextTable spreads(
            {{Tr::tr("Median (spread)")}, {heading(Side::A), Right}, {heading(Side::B), Right}, {"B − A", Right}, {}});
        for (const GroupFigure& figure : groups.figures)
            spreads.addRow({figure.label, formatSpread(figure, Side::A), formatSpread(figure, Side::B),
                            formatFigureChange(figure), contrastLabel(figure.contrast)});
        TextTable traits({{Tr::tr("Setup")}, {{}, Left, widestLabel}, {"A", Right}, {"B", Right}});
        for (const GroupTrait& trait : firstOf(groups.traits, m_top))
            traits.addRow({trait.kind, trait.name, formatTraitRuns(trait, Side::A), formatTraitRuns(trait, Side::B)});
        TextTable pairs({{Tr::tr("Same prompt"), Left, widestLabel}, {"B − A", Right}});
        for (const PromptPair& pair : firstOf(groups.pairs, m_top))
            pairs.addRow({sessionLabel(*pair.ledgers.a->session), formatChange(pair.delta, groups.measure)});

        QStringList sections{verdict(groups.verdict), spreads.toString(),
                             traits.toString() + remainderLine(groups.traits.size(), m_top)};
        if (!groups.pairs.empty())
            sections += pairs.toString() + remainderLine(groups.pairs.size(), m_top);
        return sections.join('\n');
    }

private:
    using enum TextTable::Align;

    static constexpr int widestLabel = 56;

    static QString verdict(const Verdict& verdict)
    {
        return paragraph(verdict.sentence) + (verdict.detail.isEmpty() ? QString() : paragraph(verdict.detail));
    }

    static QString sides(const Comparison& comparison)
    {
        TextTable table({{}, {Tr::tr("Session"), Left, widestLabel}, {}});
        for (const Side side : bothSides)
            table.addRow({sideTitle(comparison.names, side), sessionLabel(*comparison.ledgers[side]->session),
                          sideSummary(comparison, side)});
        return table.toString();
    }

    static QString split(const Comparison& comparison)
    {
        TextTable table({{Tr::tr("Why they differ")}, {"B − A", Right}});
        for (const Fact& fact : splitFacts(comparison, comparison.split))
            table.addRow({fact.label, fact.value});
        return table.toString();
    }

    QString differences(const Comparison& comparison) const
    {
        // Identical text matters here only where it was carried longer or priced differently.
        std::vector<Difference> telling;
        std::ranges::copy_if(comparison.differences, std::back_inserter(telling), [&](const Difference& each) {
            return each.status != DifferenceStatus::Same || !comparison.isNegligible(each.split.sum());
        });
        if (telling.empty() || !comparison.isItemised())
            return {};
        TextTable table({{Tr::tr("Payload"), Left, widestLabel}, {}, {"A", Right}, {"B", Right}, {"B − A", Right}});
        for (const Difference& difference : firstOf(telling, m_top))
            table.addRow({payloadLabel(comparison.payloadOf(difference)), differenceStatusLabel(difference.status),
                          formatEstimate(difference.tokens.a), formatEstimate(difference.tokens.b),
                          formatChange(difference.split.sum(), comparison.measure)});
        return table.toString() + remainderLine(telling.size(), m_top);
    }

    static QString suspects(const Comparison& comparison)
    {
        QString text = paragraph(Tr::tr("Suspects"));
        for (const Suspect& suspect : comparison.suspects)
            text +=
                paragraph(Tr::tr("%1: %2").arg(suspectLabel(suspect.kind), suspectOutcome(suspect, comparison.measure)),
                          2) +
                paragraph(suspect.evidence, 6);
        return text;
    }

    std::size_t m_top;
};

} // namespace

QString compareReportText(const CompareReport& report, std::size_t top)
{
    const CompareText text(top);
    if (!report.groups)
        return text.ofRuns(report.runs);
    return text.ofGroups(*report.groups) + '\n' + paragraph(Tr::tr("One typical pair of runs, in detail:")) +
           text.ofRuns(report.runs);
}

QString compareDiffText(const Comparison& comparison, const QString& name)
{
    QStringList sections;
    for (const Difference& difference : comparison.differences) {
        if (difference.status != DifferenceStatus::Same &&
            payloadLabel(comparison.payloadOf(difference)).contains(name, Qt::CaseInsensitive))
            sections += lineDiffSection(comparison, difference, std::numeric_limits<std::size_t>::max());
    }
    if (sections.isEmpty())
        throw Failure(Tr::tr("No payload that differs has \"%1\" in its name.").arg(name));
    return sections.join('\n');
}

} // namespace tokenspot
