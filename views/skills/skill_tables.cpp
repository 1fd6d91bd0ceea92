#include "views/skills/skill_tables.h"

#include "model/base/numbers.h"
#include "model/base/tr.h"
#include "model/report/skill_wording.h"
#include "views/common/theme.h"

#include <QDir>

namespace tokenspot {
namespace {

Column tokenColumn(const QString& title, const std::function<Tokens(int)>& tokensOf)
{
    return {title, [=](int item) { return formatEstimate(tokensOf(item)); },
            [=](int item) { return static_cast<double>(tokensOf(item)); },
            [=](int item) { return Tr::tr("%1 tokens").arg(approximately(formatCount(tokensOf(item)))); }};
}

Column countColumn(const QString& title, const std::function<std::int64_t(int)>& countOf)
{
    return {title, [=](int item) { return countOf(item) == 0 ? QString("–") : formatCount(countOf(item)); },
            [=](int item) { return static_cast<double>(countOf(item)); }};
}

} // namespace

std::vector<Column> skillColumns(const SkillSurveyPtr& survey)
{
    const auto lines = std::make_shared<const std::vector<SurveyLine>>(surveyLines(*survey));
    const auto at = [lines](int item) -> const SurveyLine& { return (*lines)[item]; };
    std::vector<Column> columns{
        {.title = Tr::tr("Skill"),
         .text = [=](int item) { return at(item).name; },
         .tooltip = [=](int item) { return at(item).name + '\n' + QDir::toNativeSeparators(at(item).file); },
         .swatch = [=](int item) { return theme().color(at(item).category); }},
        tokenColumn(Tr::tr("Listing"), [=](int item) { return at(item).listing; }),
        tokenColumn(Tr::tr("Body"), [=](int item) { return at(item).body; }),
        tokenColumn(Tr::tr("References"), [=](int item) { return at(item).references; })};
    if (!survey->library->skills.empty())
        columns.push_back(countColumn(Tr::tr("Findings"), [=](int item) { return at(item).problems; }));
    if (survey->sessions > 0) {
        Column triggers = countColumn(Tr::tr("Triggers"), [=](int item) { return at(item).triggers; });
        triggers.text = [=, count = triggers.text](int item) {
            return at(item).neverFired ? Tr::tr("never fired") : count(item);
        };
        columns.push_back(triggers);
        columns.push_back({Tr::tr("Lifetime cost"), [=](int item) { return at(item).costText; },
                           [=](int item) { return toDollars(at(item).cost); }});
    }
    if (std::ranges::any_of(*lines, [](const SurveyLine& line) { return !line.status.isEmpty(); }))
        columns.insert(columns.begin() + 1, {Tr::tr("Status"), [=](int item) { return at(item).status; }});
    return columns;
}

std::vector<Column> skillFileColumns(const SkillSurveyPtr& survey, int row, const std::vector<SkillFileRow>& files)
{
    const auto shared = std::make_shared<const std::vector<SkillFileRow>>(files);
    const auto status = [=](int item) { return fileStatus(survey->rows[row], (*shared)[item]); };
    return {{Tr::tr("File"), [=](int item) { return (*shared)[item].path; }},
            {Tr::tr("Use"), status, [=](int item) { return static_cast<double>((*shared)[item].use.loads); }},
            tokenColumn(Tr::tr("Tokens"), [=](int item) { return (*shared)[item].tokens; })};
}

} // namespace tokenspot
