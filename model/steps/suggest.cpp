#include "model/base/tr.h"
#include "model/steps/step_facts.h"
#include "model/steps/steps.h"

#include <algorithm>
#include <span>
#include <unordered_map>

namespace tokenspot {
namespace {

struct Suggestion {
    DoneBy doneBy = DoneBy::Model;
    QString reason;
};

QString describeObstacle(Obstacle obstacle)
{
    switch (obstacle) {
    case Obstacle::WritesCode: return Tr::tr("writes code, a file or a long command");
    case Obstacle::Delegates: return Tr::tr("briefs a subagent");
    case Obstacle::Plans: return Tr::tr("plans the work");
    case Obstacle::Recovers: return Tr::tr("recovers from an error");
    case Obstacle::Fails: return Tr::tr("the call failed");
    case Obstacle::Reasons:
    case Obstacle::None: break;
    }
    return Tr::tr("reasons over what it has read");
}

/// What a page is awaited by is the same on every run, even where the model chose the words.
bool waits(const ToolCall& call)
{
    return call.action == ToolAction::Browser && call.tool.contains("wait");
}

QString firstSkillOf(const Session& session)
{
    const auto load = std::ranges::find_if(session.events, [](const Event& event) {
        return event.kind == EventKind::SkillLoad && event.thread == mainThread;
    });
    return load == session.events.end() ? QString() : load->detail;
}

bool sharesHistory(const Session& one, const Session& other)
{
    if (one.requests.empty() || other.requests.empty() || one.requests.front().id.isEmpty())
        return one.id == other.id && one.files == other.files;
    return one.requests.front().id == other.requests.front().id;
}

/// Weighs each step of one session by itself. Whether its neighbours make a script worthwhile is decided later.
class StepJudge {
public:
    StepJudge(const Ledger& ledger, const std::vector<LedgerPtr>& otherRuns)
        : m_ledger(ledger), m_session(*ledger.session), m_runs(static_cast<int>(otherRuns.size()) + 1)
    {
        for (const LedgerPtr& run : otherRuns) {
            std::set<Hash> signatures;
            for (const RequestId id : run->session->threads[mainThread].requests)
                signatures.insert(signatureOf(run->session->requests[id]));
            for (const Hash signature : signatures)
                ++m_otherRunsWith[signature];
        }
        for (const RequestId id : m_session.threads[mainThread].requests) {
            m_obstacles.push_back(obstacleTo(ledger, id));
            if (m_obstacles.back() == Obstacle::WritesCode)
                m_codingTurns.insert(m_session.requests[id].turn);
        }
    }

    Suggestion judge(RequestId id) const
    {
        const Request& request = m_session.requests[id];
        if (obstacleAt(id) != Obstacle::None)
            return {DoneBy::Model, describeObstacle(obstacleAt(id))};
        if (request.toolCalls.empty())
            return {DoneBy::Model, Tr::tr("answers in its own words")};
        if (std::ranges::all_of(request.toolCalls, prepares))
            return {DoneBy::Script, Tr::tr("not needed once the steps are a script")};
        if (const int runs = runsWith(request); runs > 1 && 2 * runs > m_runs)
            return {DoneBy::Script, Tr::tr("the same in %1 of %2 runs").arg(runs).arg(m_runs)};
        return judgeArguments(id);
    }

private:
    Obstacle obstacleAt(RequestId id) const
    {
        return m_obstacles[static_cast<std::size_t>(m_session.requestNumber(id) - 1)];
    }

    int runsWith(const Request& request) const
    {
        const auto found = m_otherRunsWith.find(signatureOf(request));
        return found == m_otherRunsWith.end() ? 1 : found->second + 1;
    }

    Suggestion judgeArguments(RequestId id) const
    {
        const Request& request = m_session.requests[id];
        std::set<ArgumentOrigin> origins;
        for (const ToolCall& call : request.toolCalls) {
            for (const Argument& argument : call.arguments) {
                if (decidesOutcome(argument) && !prepares(call) && !waits(call))
                    origins.insert(argument.origin);
            }
        }
        const bool isBrowsing = std::ranges::all_of(
            request.toolCalls, [](const ToolCall& call) { return call.action == ToolAction::Browser; });
        const bool isCopied = !origins.contains(ArgumentOrigin::Model);

        if (m_codingTurns.contains(request.turn) && origins != std::set{ArgumentOrigin::Skill})
            return {DoneBy::Model, Tr::tr("informs or checks a change to code")};
        if (isInLoop(id, isCopied))
            return {DoneBy::Script, Tr::tr("repeats over a counter or a list, with no reasoning between")};
        if (!isCopied)
            return {DoneBy::Model, Tr::tr("the model composed the arguments")};
        if (origins.contains(ArgumentOrigin::EarlierResult)) {
            return isBrowsing ? Suggestion{DoneBy::Script, Tr::tr("the value comes from an earlier result")}
                              : Suggestion{DoneBy::Model, Tr::tr("chooses from an earlier result")};
        }
        if (origins.contains(ArgumentOrigin::Prompt))
            return {DoneBy::Script, Tr::tr("the value comes from the prompt")};
        if (origins.contains(ArgumentOrigin::Skill))
            return {DoneBy::Script, Tr::tr("the skill spells it out")};
        return {DoneBy::Script, Tr::tr("a fixed action, with no reasoning before it")};
    }

    /// Steps count as rounds of one loop where they differ only in digits, or all take values from a result.
    bool isInLoop(RequestId id, bool isCopied) const
    {
        constexpr int fewestRounds = 4;
        const IndexRange<RequestId> requests = m_session.threads[mainThread].requests;
        const QString shape = shapeOf(id, isCopied);
        if (shape.isEmpty())
            return false;
        const auto isAlike = [&](RequestId other) {
            return requests.contains(other) && obstacleAt(other) == Obstacle::None &&
                   m_session.requests[other].turn == m_session.requests[id].turn && shapeOf(other, isCopied) == shape;
        };
        int rounds = 1;
        for (const int direction : {-1, 1}) {
            for (RequestId other = id + direction; rounds < fewestRounds && isAlike(other); other = other + direction)
                ++rounds;
        }
        return rounds == fewestRounds;
    }

    QString shapeOf(RequestId id, bool overList) const
    {
        QString shape;
        for (const ToolCall& call : m_session.requests[id].toolCalls) {
            const bool takesItem =
                overList && std::ranges::count(call.arguments, ArgumentOrigin::EarlierResult, &Argument::origin) > 0;
            const QString& name = m_ledger.payload(call.call).name;
            if (!takesItem && (name.isEmpty() || name.endsWith(u'…')))
                return {}; // The label does not show all that may differ.
            shape += takesItem ? call.tool : name;
        }
        return shape.removeIf([](QChar character) { return character.isDigit(); });
    }

    const Ledger& m_ledger;
    const Session& m_session;
    int m_runs;
    std::unordered_map<Hash, int> m_otherRunsWith;
    std::vector<Obstacle> m_obstacles;
    std::set<std::int32_t> m_codingTurns;
};

/// Calling a script takes a request too, so it pays only in place of two or more working steps.
void keepIfWorthAScript(const Session& session, std::span<Step> stretch)
{
    const auto works = [&](const Step& step) {
        return !std::ranges::all_of(session.requests[step.request].toolCalls, prepares);
    };
    if (std::ranges::count_if(stretch, works) >= 2)
        return;
    for (Step& step : stretch) {
        step.suggested = DoneBy::Model;
        step.reason = works(step) ? Tr::tr("stands alone: calling a script would take a request too")
                                  : Tr::tr("prepares steps that the model takes");
    }
}

} // namespace

std::vector<LedgerPtr> otherRunsOf(const Ledger& ledger, const std::vector<LedgerPtr>& loaded)
{
    const Session& session = *ledger.session;
    const QString skill = firstSkillOf(session);
    std::vector<LedgerPtr> runs;
    std::ranges::copy_if(loaded, std::back_inserter(runs), [&](const LedgerPtr& candidate) {
        const Session& other = *candidate->session;
        const bool isSameTask = skill.isEmpty()
                                    ? session.firstPromptHash != 0 && other.firstPromptHash == session.firstPromptHash
                                    : firstSkillOf(other) == skill;
        return isSameTask && !sharesHistory(session, other);
    });
    return runs;
}

std::vector<Step> suggestSteps(const Ledger& ledger, const std::vector<LedgerPtr>& loaded)
{
    const Session& session = *ledger.session;
    const StepJudge judge(ledger, otherRunsOf(ledger, loaded));
    std::vector<Step> steps;
    for (const RequestId id : session.threads[mainThread].requests) {
        QStringList tools;
        for (const ToolCall& call : session.requests[id].toolCalls)
            tools << call.tool;
        const Suggestion suggestion = judge.judge(id);
        steps.push_back(
            {id, tools, stepLabel(ledger, id), suggestion.doneBy, suggestion.reason, ledger.requests[id].totals.cost});
    }
    for (auto start = steps.begin(); start != steps.end();) {
        start = std::ranges::find(start, steps.end(), DoneBy::Script, &Step::suggested);
        const auto end = std::ranges::find(start, steps.end(), DoneBy::Model, &Step::suggested);
        keepIfWorthAScript(session, {start, end});
        start = end;
    }
    return steps;
}

} // namespace tokenspot
