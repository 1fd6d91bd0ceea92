#include "model/whatif/scenario_file.h"

#include "model/base/failure.h"
#include "model/base/joining.h"
#include "model/base/json_file.h"
#include "model/base/numbers.h"
#include "model/base/tr.h"
#include "model/import/overwrite_guard.h"

#include <QDir>

#include <algorithm>
#include <cmath>
#include <map>

namespace tokenspot {
namespace {

constexpr JsonFormat scenarioFormat{"tokenspot-scenario", 1, 16'000'000};
constexpr std::size_t mostChanges = 100;
/// In the order of the enumerators, and of the alternatives of Change.
constexpr std::array causeKeys{"unknown",       "expired",        "model_changed",
                               "tools_changed", "system_changed", "messages_changed"};
constexpr std::array runFromKeys{"agent", "shell"};
constexpr std::array cacheKeys{"5m", "1h"};
constexpr std::array kindKeys{"resize",         "remove",       "cap_results", "load_later", "model",
                              "subagent_model", "avoid_misses", "cache",       "script",     "compact"};
static_assert(kindKeys.size() == std::variant_size_v<Change>);

JsonTree payloadReference(const Payload& payload)
{
    return {{"source", payload.source},
            {"name", payload.name},
            {"file", payload.locator.file},
            {"line", payload.locator.line},
            {"hash", QString::number(payload.hash, 16)}};
}

struct ChangeWriter {
    const Ledger& ledger;

    JsonTree with(const PayloadChoice& choice, JsonTree json) const
    {
        if (!choice.pattern.isEmpty())
            json["pattern"] = choice.pattern;
        for (const PayloadId id : choice.ids)
            json["payloads"].push_back(payloadReference(ledger.payload(id)));
        return json;
    }

    JsonTree operator()(const ResizePayloads& change) const
    {
        return with(change.payloads, {{"keep", change.shareKept}});
    }
    JsonTree operator()(const RemoveSource& change) const { return {{"name", change.name}}; }
    JsonTree operator()(const CapResults& change) const { return {{"tokens", change.tokens}}; }
    JsonTree operator()(const LoadLater& change) const { return with(change.payloads, {{"request", change.request}}); }
    JsonTree operator()(const UseModel& change) const { return {{"model", change.model}}; }
    JsonTree operator()(const UseSubagentModel& change) const
    {
        return {{"type", change.agentType}, {"model", change.model}};
    }
    JsonTree operator()(const AvoidMisses& change) const
    {
        return {{"cause", causeKeys.at(static_cast<std::size_t>(change.cause))}};
    }
    JsonTree operator()(const UseCache& change) const { return {{"lifetime", cacheKeys.at(change.forAnHour ? 1 : 0)}}; }
    JsonTree operator()(const ScriptSteps& change) const
    {
        JsonTree steps = JsonTree::array();
        for (const RequestId id : change.scripted)
            steps.push_back(id.value + 1);
        return {
            {"steps", std::move(steps)},        {"run_from", runFromKeys.at(static_cast<std::size_t>(change.runFrom))},
            {"judge_model", change.judgeModel}, {"subscription", change.onSubscription},
            {"judge_input", change.judgeInput}, {"script_output", change.scriptOutput}};
    }
    JsonTree operator()(const CompactAt& change) const
    {
        return {{"tokens", change.tokens}, {"summary_tokens", change.summaryTokens}};
    }
};

/// The members of one object. A fallback makes a key optional.
class Members {
public:
    Members(const JsonTree& object, QString place) : m_object(object), m_place(std::move(place))
    {
        if (!object.is_object())
            fail(Tr::tr("It must be an object."));
    }

    [[noreturn]] void fail(const QString& problem) const { throw Failure(Tr::tr("%1: %2").arg(m_place, problem)); }

    double number(const char* key, double least, double most, std::optional<double> fallback = {})
    {
        const JsonTree& value = take(key);
        if (value.is_null() && fallback)
            return *fallback;
        if (!value.is_number() || value.get<double>() < least || value.get<double>() > most)
            fail(Tr::tr("\"%1\" must be a number from %2 to %3.")
                     .arg(key, formatCount(std::llround(least)), formatCount(std::llround(most))));
        return value.get<double>();
    }

    std::int64_t count(const char* key, std::int64_t most, std::optional<std::int64_t> fallback = {})
    {
        return std::llround(number(key, 1, static_cast<double>(most), fallback));
    }

    QString text(const char* key, bool isRequired = true)
    {
        const JsonTree& value = take(key);
        if (value.is_null() && !isRequired)
            return {};
        if (!value.is_string() || (isRequired && value.get<QString>().isEmpty()))
            fail(Tr::tr("\"%1\" must be text in quotes.").arg(key));
        return value.get<QString>();
    }

    bool flag(const char* key)
    {
        const JsonTree& value = take(key);
        if (!value.is_null() && !value.is_boolean())
            fail(Tr::tr("\"%1\" must be true or false.").arg(key));
        return value == true;
    }

    const JsonTree& list(const char* key, bool isRequired = true)
    {
        const JsonTree& value = take(key);
        if (!value.is_array() && (isRequired || !value.is_null()))
            fail(Tr::tr("\"%1\" must be a list.").arg(key));
        return value;
    }

    /// The position of the value among `choices`. The first is the default.
    std::size_t choice(const char* key, std::span<const char* const> choices, bool isRequired = true)
    {
        const QStringList names(choices.begin(), choices.end());
        const QString value = text(key, isRequired).toLower();
        if (!value.isEmpty() && !names.contains(value))
            fail(Tr::tr("\"%1\" must be one of: %2.").arg(key, joinList(names)));
        return std::max<qsizetype>(0, names.indexOf(value));
    }

    const JsonTree& take(const char* key)
    {
        static const JsonTree missing;
        m_taken.insert(key);
        const auto found = m_object.find(key);
        return found == m_object.end() ? missing : *found;
    }

    /// A misspelt key would otherwise fall back to its default in silence.
    void refuseOthers() const
    {
        for (const auto& member : m_object.items()) {
            if (!m_taken.contains(member.key()))
                fail(Tr::tr("The key \"%1\" is unknown.").arg(QString::fromStdString(member.key())));
        }
    }

private:
    const JsonTree& m_object;
    QString m_place;
    std::set<std::string> m_taken;
};

PayloadChoice readPayloads(Members& members, const Ledger& ledger)
{
    PayloadChoice choice{members.text("pattern", false)};
    const JsonTree& references = members.list("payloads", false);
    if (references.empty() && choice.pattern.isEmpty())
        members.fail(Tr::tr("It needs a \"pattern\" or \"payloads\"."));
    if (references.empty())
        return choice;
    // Sorted keys, so that an editor may reorder them.
    const auto keyOf = [](const JsonTree& reference) { return nlohmann::json(reference).dump(); };
    std::multimap<std::string, PayloadId> known;
    for (const PayloadId id : ledger.payloads.ids())
        known.emplace(keyOf(payloadReference(ledger.payload(id))), id);
    for (const JsonTree& reference : references) {
        const auto found = known.lower_bound(keyOf(reference));
        if (found == known.end() || found->first != keyOf(reference))
            members.fail(Tr::tr("It names a payload that is not in this session. A \"pattern\" suits any session."));
        choice.ids.push_back(known.extract(found).mapped());
    }
    return choice;
}

ScriptSteps readScript(Members& members, const Ledger& ledger)
{
    ScriptSteps script;
    const int steps = ledger.session->threads[mainThread].requests.size();
    std::set<RequestId> scripted;
    for (const JsonTree& step : members.list("steps")) {
        if (!step.is_number_integer() || step < 1 || step > steps)
            members.fail(Tr::tr("\"steps\" must be numbers from 1 to %1, the steps of this session.").arg(steps));
        scripted.insert({step.get<int>() - 1});
    }
    script.scripted.assign(scripted.begin(), scripted.end());
    script.runFrom = static_cast<RunFrom>(members.choice("run_from", runFromKeys, false));
    script.judgeModel = members.text("judge_model", false);
    script.onSubscription = members.flag("subscription");
    script.judgeInput = members.count("judge_input", mostScenarioTokens, script.judgeInput);
    script.scriptOutput = members.count("script_output", mostScenarioTokens, script.scriptOutput);
    return script;
}

Change readChange(Members& members, const Ledger& ledger)
{
    const std::string_view kind = kindKeys.at(members.choice("kind", kindKeys));
    if (kind == "resize")
        return ResizePayloads{readPayloads(members, ledger), members.number("keep", 0, 1, 0)};
    if (kind == "remove")
        return RemoveSource{members.text("name")};
    if (kind == "cap_results")
        return CapResults{members.count("tokens", mostScenarioTokens)};
    if (kind == "load_later")
        return LoadLater{readPayloads(members, ledger),
                         static_cast<int>(members.count("request", std::numeric_limits<int>::max()))};
    if (kind == "model")
        return UseModel{members.text("model")};
    if (kind == "subagent_model")
        return UseSubagentModel{members.text("type", false), members.text("model")};
    if (kind == "avoid_misses")
        return AvoidMisses{static_cast<MissCause>(members.choice("cause", causeKeys))};
    if (kind == "cache")
        return UseCache{members.choice("lifetime", cacheKeys) == 1};
    if (kind == "script")
        return readScript(members, ledger);
    return CompactAt{members.count("tokens", mostScenarioTokens),
                     members.count("summary_tokens", mostScenarioTokens, CompactAt().summaryTokens)};
}

} // namespace

Scenario readScenario(const QString& path, const Ledger& ledger)
{
    const JsonTree json = readJsonFile(path, scenarioFormat);
    const QString fileName = QDir::toNativeSeparators(path);
    Members file(json, fileName);
    file.take("format");
    file.take("version");
    Scenario scenario;
    scenario.runsPerMonth = file.count("runs_per_month", mostRunsPerMonth, scenario.runsPerMonth);
    scenario.writingCost = std::llround(
        file.number("writing_cost_usd", 0, mostWritingDollars, toDollars(scenario.writingCost)) * oneDollar);
    const JsonTree& changes = file.list("changes");
    file.refuseOthers();
    if (changes.size() > mostChanges)
        file.fail(Tr::tr("A scenario can have at most %1 changes.").arg(mostChanges));
    for (const JsonTree& each : changes) {
        Members members(each, Tr::tr("%1, change %2").arg(fileName, QString::number(scenario.changes.size() + 1)));
        Change change = readChange(members, ledger);
        members.refuseOthers();
        if (scenario.script() && std::holds_alternative<ScriptSteps>(change))
            members.fail(Tr::tr("A scenario can have only one script."));
        scenario.changes.push_back(std::move(change));
    }
    return scenario;
}

void writeScenario(const QString& path, const Scenario& scenario, const Ledger& ledger)
{
    JsonTree changes = JsonTree::array();
    for (const Change& change : scenario.changes) {
        JsonTree json{{"kind", kindKeys.at(change.index())}};
        json.update(std::visit(ChangeWriter{ledger}, change));
        changes.push_back(std::move(json));
    }
    refuseToOverwriteInput(path);
    writeJsonFile(path, scenarioFormat,
                  {{"runs_per_month", scenario.runsPerMonth},
                   {"writing_cost_usd", toDollars(scenario.writingCost)},
                   {"changes", std::move(changes)}});
}

} // namespace tokenspot
