#include "model/base/joining.h"
#include "model/base/tr.h"
#include "model/findings/detectors.h"
#include "model/session/labels.h"

#include <algorithm>
#include <map>

namespace tokenspot {
namespace {

constexpr Tokens oversizedResult = 10'000;
constexpr Tokens modestResult = 5000;
/// Below this, equal results are more likely the client's "unchanged" stub than a file.
constexpr Tokens smallestRepeatedRead = 100;
/// A short session leaves most built-in tools unused, and that says nothing about the next one.
constexpr std::int32_t sendsToJudgeBuiltInTools = 20;
constexpr qsizetype toolsNamed = 5;

std::map<PayloadId, ToolAction> actionsOfResults(const Session& session)
{
    std::map<PayloadId, ToolAction> actions;
    for (const Request& request : session.requests) {
        for (const ToolCall& call : request.toolCalls)
            actions[call.result] = call.action;
    }
    return actions;
}

/// Reads that entered while the same text was in the context. After a compaction, reading again is no waste.
std::vector<PayloadId> repeatedReads(const Ledger& ledger)
{
    const std::map<PayloadId, ToolAction> actions = actionsOfResults(*ledger.session);
    std::set<PayloadId> repeats;
    for (const Segment& segment : ledger.layout.segments) {
        std::set<Hash> present;
        for (const Stay& stay : segment.stays) {
            const auto action = actions.find(stay.payload);
            if (action == actions.end() || action->second != ToolAction::Read || stay.tokens < smallestRepeatedRead)
                continue;
            const Hash hash = ledger.payload(stay.payload).hash;
            if (hash != 0 && !present.insert(hash).second)
                repeats.insert(stay.payload);
        }
    }
    return {repeats.begin(), repeats.end()};
}

QString dearestOf(const Ledger& ledger, const Finding& finding)
{
    const PayloadId id = finding.payloads.front();
    const std::int32_t sends = ledger.payloads[id].sends;
    const QString sentence = finding.payloads.size() == 1
                                 ? Tr::tr("%1: %2 tokens, sent with %n request(s).", nullptr, sends)
                                 : Tr::tr("The dearest is %1: %2 tokens, sent with %n request(s).", nullptr, sends);
    return sentence.arg(payloadLabel(ledger.payload(id)), formatSize(ledger, {id}));
}

QString oversizedResultRemedy(ToolAction action)
{
    switch (action) {
    case ToolAction::Read:
        return Tr::tr("Have the agent search first and read only the lines it needs, or split the file.");
    case ToolAction::Search: return Tr::tr("Narrow the search, or have it list file names before content.");
    case ToolAction::Shell:
        return Tr::tr("Filter the command's output, or write it to a file that the agent can search.");
    case ToolAction::Browser:
        return Tr::tr("Take fewer snapshots of whole pages, or let a script extract what is needed.");
    case ToolAction::Delegate: return Tr::tr("Ask the subagent for a short answer, with the details in a file.");
    default: return Tr::tr("Ask the tool for less, or call it from a subagent that returns a summary.");
    }
}

QStringList toolNames(const Ledger& ledger, const std::vector<PayloadId>& definitions)
{
    QStringList names;
    for (const PayloadId id : definitions)
        names << ledger.payload(id).name;
    names.removeDuplicates();
    return names;
}

void describeUnusedTools(const Ledger& ledger, Finding& finding)
{
    const PayloadId dearest = finding.payloads.front();
    const QString& server = ledger.payload(dearest).source;
    const QStringList names = toolNames(ledger, finding.payloads);
    finding.evidence = Tr::tr("Their definitions went out with up to %n request(s). Dearest first: %1.", nullptr,
                              ledger.payloads[dearest].sends)
                           .arg(joinList(names.mid(0, toolsNamed)));
    if (server.isEmpty()) {
        finding.title = Tr::tr("%n built-in tool(s) defined and never used", nullptr, names.size());
        finding.remedy = Tr::tr("Turn off the tools that this kind of work never needs, and give subagents a short "
                                "list of tools.");
    } else {
        finding.title = Tr::tr("%n tool(s) of %1 defined and never used", nullptr, names.size()).arg(server);
        finding.remedy = Tr::tr("Connect this MCP server only in projects that need it, or have its tools loaded on "
                                "demand.");
    }
}

} // namespace

void findRepeatedReads(const Ledger& ledger, FindingList& list)
{
    std::vector<PayloadId> repeats = repeatedReads(ledger);
    std::erase_if(repeats, [&](PayloadId id) { return list.isClaimed(id); });
    Finding finding = list.about(FindingKind::RepeatedRead, repeats);
    if (!list.matters(finding))
        return;
    finding.title = Tr::tr("%n repeated read(s) of an unchanged file", nullptr, std::ssize(repeats));
    finding.evidence = joinSentences({Tr::tr("The same text was still in the context."), dearestOf(ledger, finding)});
    finding.remedy = Tr::tr("Remove any instruction to read files again, or tell the agent to rely on what it has "
                            "read unless the file has changed.");
    list.add(std::move(finding));
}

void findOversizedResults(const Ledger& ledger, FindingList& list)
{
    std::map<PayloadId, ToolAction> actions = actionsOfResults(*ledger.session);
    for (auto& results : list.unclaimedBySource({PayloadKind::ToolResult, PayloadKind::SkillFile})) {
        std::erase_if(results, [&](PayloadId id) { return ledger.payloads[id].tokens < oversizedResult; });
        Finding finding = list.about(FindingKind::OversizedResult, results);
        if (!list.matters(finding))
            continue;

        const PayloadId dearest = finding.payloads.front();
        const Payload& payload = ledger.payload(dearest);
        const QString size = formatSize(ledger, results);
        if (payload.kind == PayloadKind::SkillFile) {
            finding.title = Tr::tr("%n large read(s) from skill %1 added %2 tokens", nullptr, std::ssize(results))
                                .arg(payload.source, size);
            finding.remedy = Tr::tr("Split the file by topic, and say in SKILL.md which part to read when.");
        } else {
            finding.title = Tr::tr("%n large result(s) from %1 added %2 tokens", nullptr, std::ssize(results))
                                .arg(payload.source, size);
            finding.remedy = oversizedResultRemedy(actions[dearest]);
        }
        finding.evidence = dearestOf(ledger, finding);
        Tokens tokens = 0;
        for (const PayloadId id : results)
            tokens += ledger.payloads[id].tokens;
        finding.change = ResizePayloads{{.ids = finding.payloads}, shareOf(modestResult * std::ssize(results), tokens)};
        list.add(std::move(finding));
    }
}

void findUnusedTools(const Ledger& ledger, FindingList& list)
{
    std::set<std::pair<QString, QString>> used;
    for (const Request& request : ledger.session->requests) {
        for (const ToolCall& call : request.toolCalls)
            used.emplace(call.server, call.tool);
    }
    for (auto& definitions : list.unclaimedBySource({PayloadKind::ToolDefinition})) {
        std::erase_if(definitions, [&](PayloadId id) {
            return used.contains({ledger.payload(id).source, ledger.payload(id).name});
        });
        Finding finding = list.about(FindingKind::UnusedTools, definitions);
        if (!list.matters(finding))
            continue;
        const PayloadId dearest = finding.payloads.front();
        if (ledger.payload(dearest).source.isEmpty() && ledger.payloads[dearest].sends < sendsToJudgeBuiltInTools)
            continue;
        describeUnusedTools(ledger, finding);
        list.add(std::move(finding));
    }
}

} // namespace tokenspot
