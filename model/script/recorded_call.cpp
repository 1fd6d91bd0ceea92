#include "model/script/recorded_call.h"

#include "model/base/failure.h"
#include "model/import/load.h"
#include "model/steps/step_facts.h"

#include <QJsonDocument>

#include <algorithm>

namespace tokenspot {
namespace {

std::vector<const ToolCall*> workingCallsOf(const Session& session)
{
    std::vector<const ToolCall*> calls;
    for (const RequestId id : session.threads[mainThread].requests) {
        for (const ToolCall& call : session.requests[id].toolCalls) {
            if (!prepares(call))
                calls.push_back(&call);
        }
    }
    return calls;
}

/// The call at the same place in another run, as long as both runs have used the same tools up to there.
struct Counterpart {
    const Session* session = nullptr;
    const ToolCall* call = nullptr;
};

std::vector<std::vector<Counterpart>> findCounterparts(const std::vector<const ToolCall*>& calls,
                                                       const std::vector<LedgerPtr>& otherRuns)
{
    std::vector<std::vector<Counterpart>> counterparts(calls.size());
    for (const LedgerPtr& run : otherRuns) {
        const std::vector<const ToolCall*> theirs = workingCallsOf(*run->session);
        for (std::size_t i = 0; i < std::min(calls.size(), theirs.size()) && calls[i]->tool == theirs[i]->tool; ++i)
            counterparts[i].push_back({run->session.get(), theirs[i]});
    }
    return counterparts;
}

bool differsIn(const Counterpart& other, const Argument& argument)
{
    const auto theirs = std::ranges::find(other.call->arguments, argument.key, &Argument::key);
    return theirs != other.call->arguments.end() && theirs->hash != argument.hash;
}

/// The one word of a command for which another run has another.
QString varyingWord(const QString& command, const Counterpart& other)
{
    QStringList theirs;
    try {
        theirs = commandOf(readArguments(*other.session, *other.call)).split(' ');
    } catch (const Failure&) {
        return {}; // A snapshot tells that commands differ, but not where.
    }
    const QStringList ours = command.split(' ');
    QStringList varying;
    for (qsizetype index = 1; ours.size() == theirs.size() && index < ours.size(); ++index) {
        if (ours[index] != theirs[index])
            varying << ours[index];
    }
    return varying.size() == 1 && ours.front() == theirs.front() ? varying.front().remove('"').remove('\'') : QString();
}

class ParameterList {
public:
    void add(const QString& key, const QString& value)
    {
        constexpr qsizetype longestValue = 400;
        const bool isKnown = std::ranges::count(m_parameters, value, &ScriptParameter::recorded) > 0;
        if (value.size() < 2 || value.size() > longestValue || value.contains('\n') || isKnown)
            return;
        // A recorded key never becomes a name in the script.
        const QString stem = key.endsWith("path") ? "path" : key == "url" ? "url" : "text";
        const auto uses = std::ranges::count_if(m_parameters, [&](const auto& p) { return p.name.startsWith(stem); });
        m_parameters.push_back({uses == 0 ? stem : stem + '_' + QString::number(uses + 1), value});
    }

    /// A value that holds a known parameter varies because that one does.
    void addVarying(const QString& key, const QString& value)
    {
        if (pythonText(value, m_parameters) == pythonString(value))
            add(key, value);
    }

    const ScriptParameters& parameters() const { return m_parameters; }

private:
    ScriptParameters m_parameters;
};

void addPromptValues(ParameterList& list, const Session& session, const ToolCall& call)
{
    for (const Argument& argument : call.arguments) {
        const bool isInput = call.action == ToolAction::LoadSkill
                                 ? argument.key == "args"
                                 : call.action == ToolAction::Browser || call.action == ToolAction::Read;
        if (isInput && argument.origin == ArgumentOrigin::Prompt && decidesOutcome(argument))
            list.add(argument.key, readArguments(session, call)[argument.key].toString());
    }
}

void addVaryingValues(ParameterList& list, const Session& session, const ToolCall& call,
                      const std::vector<Counterpart>& counterparts)
{
    for (const Argument& argument : call.arguments) {
        const auto other = std::ranges::find_if(counterparts, [&](const auto& c) { return differsIn(c, argument); });
        if (other == counterparts.end() || !decidesOutcome(argument) ||
            argument.origin == ArgumentOrigin::EarlierResult)
            continue;
        if (call.action == ToolAction::Shell)
            list.addVarying({}, varyingWord(commandOf(readArguments(session, call)), *other));
        else if (call.action == ToolAction::Browser || call.action == ToolAction::Read)
            list.addVarying(argument.key, readArguments(session, call)[argument.key].toString());
    }
}

} // namespace

QJsonObject readArguments(const Session& session, const ToolCall& call)
{
    return QJsonDocument::fromJson(readPayloadText(session, session.payloads[call.call]).toUtf8()).object();
}

QString commandOf(const QJsonObject& arguments)
{
    return arguments["command"].toString();
}

ScriptParameters findParameters(const Session& session, const std::vector<LedgerPtr>& otherRuns)
{
    ParameterList list;
    for (const RequestId id : session.threads[mainThread].requests) {
        for (const ToolCall& call : session.requests[id].toolCalls)
            addPromptValues(list, session, call);
    }
    const std::vector<const ToolCall*> calls = workingCallsOf(session);
    const auto counterparts = findCounterparts(calls, otherRuns);
    for (std::size_t index = 0; index < calls.size(); ++index)
        addVaryingValues(list, session, *calls[index], counterparts[index]);
    return list.parameters();
}

} // namespace tokenspot
