#include "model/base/joining.h"
#include "model/base/numbers.h"
#include "model/base/tr.h"
#include "model/report/skill_wording.h"
#include "model/report/skills_report.h"
#include "model/report/slimming_wording.h"
#include "model/report/text_table.h"

#include <QDir>

namespace tokenspot {
namespace {

QString standingCostTable(const SkillSurvey& survey)
{
    constexpr auto right = TextTable::Align::Right;
    TextTable table({{Tr::tr("Over %n request(s)", nullptr, survey.options.requests)},
                     {Tr::tr("Each request"), right},
                     {Tr::tr("Tokens"), right},
                     {Tr::tr("Cached"), right},
                     {Tr::tr("Uncached"), right}});
    const auto add = [&](const QString& label, const StandingCost& cost) {
        table.addRow({label, formatEstimate(cost.tokens), formatEstimate(cost.sessionTokens),
                      projectedMoney(cost.cached), projectedMoney(cost.uncached)});
    };
    add(Tr::tr("The listing"), survey.listing);
    if (survey.pasted.tokens > 0)
        add(Tr::tr("Every body pasted in instead"), survey.pasted);
    if (survey.ruleFiles.tokens > 0)
        add(Tr::tr("Rule files"), survey.ruleFiles);
    return table.toString();
}

QString skillTable(const SkillSurvey& survey)
{
    constexpr auto right = TextTable::Align::Right;
    std::vector<TextTable::Column> columns{{Tr::tr("Skill"), TextTable::Align::Left, 40},
                                           {Tr::tr("Listing"), right},
                                           {Tr::tr("Body"), right},
                                           {Tr::tr("References"), right}};
    if (survey.sessions > 0)
        columns.insert(columns.end(), {{Tr::tr("Triggers"), right}, {Tr::tr("Cost"), right}});
    columns.emplace_back();
    TextTable table(columns);
    for (const SurveyLine& line : surveyLines(survey)) {
        QStringList cells{line.name, formatEstimate(line.listing), formatEstimate(line.body),
                          formatEstimate(line.references)};
        if (survey.sessions > 0)
            cells << (line.category == Category::Skills ? formatCount(line.triggers) : QString()) << line.costText;
        table.addRow(cells << line.fullStatus());
    }
    return table.toString();
}

QString referenceLines(const SkillSurvey& survey, const SkillRow& row)
{
    QStringList folders;
    for (const ReferenceFolder& folder : referenceFoldersOf(row, survey.tokenizer))
        folders += folder.name + "/ " + formatEstimate(folder.tokens);
    QString text = folders.size() > 1 ? paragraph(Tr::tr("References: %1").arg(joinList(folders)), 2) : QString();
    if (!row.use.wasUsed())
        return text;
    for (const SkillFileRow& file : filesOf(row, survey.tokenizer)) {
        if (file.role == FileRole::Reference)
            text += paragraph(file.path + " · " + formatEstimate(file.tokens) + " · " + fileStatus(row, file), 2);
    }
    return text;
}

QString reviewLines(const SkillSurvey& survey, int row, const Capabilities& capabilities, bool withLines)
{
    QString text;
    QStringList counts;
    for (const CapabilityGroup& group : groupCapabilities(capabilities)) {
        counts += Tr::tr("%1 (%2)").arg(group.label, formatCount(std::ssize(group.lines)));
        if (!withLines)
            continue;
        text += paragraph(counts.last(), 2);
        for (const Capability& line : group.lines)
            text += "    " + printable(placeInSkill(survey, row, line.file, line.line)) + "  " +
                    printable(line.evidence) + '\n';
    }
    return withLines || counts.isEmpty() ? text : paragraph(Tr::tr("Review: %1").arg(joinList(counts)), 2);
}

QString skillSection(const SkillSurvey& survey, int index, const PriceBook& prices, bool withReview)
{
    const SkillRow& row = survey.rows[index];
    QString text = referenceLines(survey, row);
    for (const Problem& problem : row.problems)
        text += paragraph(problemCaption(survey, index, problem) + " · " + problem.rule, 2) +
                paragraph(joinSentences({problem.message, problem.remedy}), 4);
    if (const std::optional<StepsProjection> steps = projectSteps(survey, index, prices))
        text += paragraph(joinSentences({stepsSentence(*steps), stepsAssumption()}), 2);
    text += reviewLines(survey, index, row.capabilities, withReview);
    const QString file = row.skill ? "  " + QDir::toNativeSeparators(row.skill->file) : QString();
    return text.isEmpty() ? text : '\n' + printable(row.name) + printable(file) + '\n' + text;
}

} // namespace

QString skillsReportText(const SkillSurvey& survey, const PriceBook& prices, bool withReview)
{
    QString text = paragraph(surveyTitle(survey) + " · " + survey.client->name + " · " + survey.options.model) +
                   paragraph(surveySubtitle(survey)) + paragraph(joinSentences(surveyVerdict(survey))) + '\n' +
                   standingCostTable(survey) + '\n' + skillTable(survey);
    for (int row = 0; row < std::ssize(survey.rows); ++row)
        text += skillSection(survey, row, prices, withReview);
    // The others are reviewed with their skills.
    for (const Plugin& plugin : survey.library->plugins) {
        if (std::ranges::count(survey.library->skills, plugin.name, &Skill::plugin) == 0)
            text += '\n' + paragraph(Tr::tr("Plugin %1").arg(plugin.name)) +
                    reviewLines(survey, -1, plugin.capabilities, withReview);
    }
    return text;
}

} // namespace tokenspot
