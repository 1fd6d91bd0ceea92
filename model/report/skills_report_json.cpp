#include "model/report/json_document.h"
#include "model/report/skills_report.h"
#include "model/report/slimming_wording.h"
#include "model/skills/tiles.h"

namespace tokenspot {
namespace {

Json dollarsOrNull(const std::optional<NanoUsd>& amount)
{
    return amount ? Json(toDollars(*amount)) : Json();
}

Json standingCostJson(const StandingCost& cost)
{
    return {{"tokens", cost.tokens},
            {"session_tokens", cost.sessionTokens},
            {"cached_usd", dollarsOrNull(cost.cached)},
            {"uncached_usd", dollarsOrNull(cost.uncached)}};
}

Json problemsJson(const Problems& problems, Tokenizer tokenizer)
{
    Json list = Json::array();
    for (const Problem& problem : problems)
        list.push_back({{"rule", problem.rule},
                        {"severity", severityKey(problem.severity)},
                        {"message", problem.message},
                        {"file", problem.file},
                        {"line", problem.line},
                        {"tokens", problem.stake[tokenizer]},
                        {"remedy", problem.remedy}});
    return list;
}

Json capabilitiesJson(const Capabilities& capabilities, bool examples)
{
    Json list = Json::array();
    for (const Capability& it : capabilities) {
        if (it.isExample == examples)
            list.push_back(
                {{"kind", capabilityKey(it.kind)}, {"file", it.file}, {"line", it.line}, {"text", it.evidence}});
    }
    return list;
}

Json referencesJson(const SkillRow& row, Tokenizer tokenizer)
{
    Json list = Json::array();
    for (const SkillFileRow& file : filesOf(row, tokenizer)) {
        if (file.role == FileRole::Reference)
            list.push_back({{"path", file.path},
                            {"tokens", file.tokens},
                            {"reads", file.use.loads},
                            {"cost_usd", toDollars(file.use.cost)}});
    }
    return list;
}

Json recordedUseJson(const SkillUse& use)
{
    if (use.sessions.empty())
        return {};
    Json firedIn = Json::array();
    for (const SkillSession& seen : use.sessions) {
        if (seen.triggers > 0)
            firedIn.push_back(seen.ledger->session->id);
    }
    return {{"cost_usd", toDollars(use.cost)},
            {"has_unpriced", use.hasUnpriced},
            {"listing_cost_usd", toDollars(use.listing.cost)},
            {"listing_sends", use.listing.sends},
            {"body_tokens", use.body.tokens},
            {"fired_in", std::move(firedIn)}};
}

Json skillJson(const SkillSurvey& survey, int index, const PriceBook& prices)
{
    const SkillRow& row = survey.rows[index];
    Json json{{"name", row.name},
              {"path", row.skill ? Json(row.skill->folder.isEmpty() ? row.skill->file : row.skill->folder) : Json()},
              {"listing", listingStateKey(row.state)},
              {"listing_tokens", row.listing},
              {"body_tokens", row.body},
              {"resource_tokens", row.references},
              {"triggers", row.use.triggers},
              {"recorded", recordedUseJson(row.use)},
              {"resources", referencesJson(row, survey.tokenizer)},
              {"problems", problemsJson(row.problems, survey.tokenizer)},
              {"capabilities", capabilitiesJson(row.capabilities, false)},
              {"examples", capabilitiesJson(row.capabilities, true)}};
    if (const std::optional<StepsProjection> steps = projectSteps(survey, index, prices))
        json["steps_to_script"] = {{"as_written", totalsJson(steps->run.before)},
                                   {"projected", totalsJson(steps->run.after)},
                                   {"assumptions", Json::array({stepsAssumption()})}};
    return json;
}

} // namespace

QString skillsReportJson(const SkillSurvey& survey, const PriceBook& prices, const std::vector<Notice>& notices)
{
    Json skills = Json::array();
    for (int row = 0; row < std::ssize(survey.rows); ++row)
        skills.push_back(skillJson(survey, row, prices));
    Json rules = Json::array();
    for (const RuleRow& row : survey.rules)
        rules.push_back({{"path", row.rule->file}, {"tokens", row.tokens}, {"always_sent", row.isAlwaysSent}});
    Json plugins = Json::array();
    for (const Plugin& plugin : survey.library->plugins)
        plugins.push_back({{"name", plugin.name},
                           {"path", plugin.folder},
                           {"capabilities", capabilitiesJson(plugin.capabilities, false)}});
    return jsonDocument({{"agent", survey.client->key},
                         {"model", survey.options.model},
                         {"requests", survey.options.requests},
                         {"sessions", survey.sessions},
                         {"listing", standingCostJson(survey.listing)},
                         {"listing_characters", survey.listingCharacters},
                         {"listing_budget", survey.listingBudget > 0 ? Json(survey.listingBudget) : Json()},
                         {"pasted", standingCostJson(survey.pasted)},
                         {"skills", std::move(skills)},
                         {"rule_files", std::move(rules)},
                         {"plugins", std::move(plugins)}},
                        notices);
}

} // namespace tokenspot
