#include "model/ledger/breakdown.h"
#include "model/session/labels.h"
#include "tests/support/ledger_laws.h"
#include "tests/support/suite.h"
#include "tests/support/synthetic_transcript.h"
#include "tests/support/test_data.h"

namespace tokenspot::test {

/// Sonnet 4.6, in nano-dollars a token: 3,000 input, 3,750 written, 300 read, 15,000 output.
class AttributionTest : public QObject {
    Q_OBJECT

    using T = SyntheticTranscript;

    static Ledger ledgerOf(const T& transcript)
    {
        const ScratchFolder folder;
        return *ledgersOf(folder.write("run.jsonl", transcript.bytes())).at(0);
    }

    static PayloadCost costOf(const Ledger& ledger, const QString& label)
    {
        for (const PayloadId id : ledger.payloads.ids()) {
            if (payloadLabel(ledger.payload(id)) == label)
                return ledger.payloads[id];
        }
        return {};
    }

    /// A start of 10,000 tokens, then a file of 5,000. Returns the uuid of the last row.
    static QString readAFile(T& run)
    {
        run.user("Read the guide.");
        run.reply("m1", {.cacheWrite5m = 10'000, .output = 40},
                  T::call("c1", "Read", {{"file_path", "/work/shop/guide.md"}}));
        run.result("c1", T::prose(5000));
        return run.reply("m2", {.cacheWrite5m = 5040, .cacheRead = 10'000, .output = 10});
    }

private slots:
    void aPayloadPaysForItsPositionInEveryRequest()
    {
        T run;
        readAFile(run);
        run.user("Again.");
        run.reply("m3", {.input = 3020, .cacheRead = 12'040, .output = 10});
        const PayloadCost guide = costOf(ledgerOf(run), "Read guide.md");
        QCOMPARE(guide.tokens, 5000);
        QCOMPARE(guide.sends, 2);
        QCOMPARE(guide.cost, 5000 * 3750 + 2000 * 300 + 3000 * 3000);
        QCOMPARE(costOf(ledgerOf(run), "Call: Read guide.md").cost, 40 * (15'000 + 3750 + 300));
    }

    void aShortPromptIsNotStretchedOverLargeGrowth()
    {
        T run;
        readAFile(run);
        run.user("Now make it shorter, please.");
        run.reply("m3", {.cacheWrite5m = 9000, .cacheRead = 15'040, .output = 10});
        const Ledger ledger = ledgerOf(run);
        QVERIFY(costOf(ledger, "Now make it shorter, please.").tokens < 20);
        QVERIFY(ledger.requests.back().tokens[Category::Unexplained] > 8950);
        QCOMPARE(ledger.requests.back().tokens[Category::System], ledger.requests.front().tokens[Category::System]);
    }

    void aRewindRemovesTheAbandonedBranchButNotItsCost()
    {
        T run;
        const QString fork = readAFile(run);
        run.user("A wrong turn. " + T::prose(2000));
        const QString abandoned = run.reply("m3", {.input = 17'050, .output = 10});
        run.continueFrom(fork);
        run.user("A better idea.");
        run.reply("m4", {.input = 15'060, .output = 10});
        run.continueFrom(abandoned);
        run.user("Back again.");
        run.reply("m5", {.input = 17'065, .output = 10});
        const Ledger ledger = ledgerOf(run);
        QCOMPARE(ledger.totals.requests, 5);
        QCOMPARE(ledger.session->events.at(0).kind, EventKind::Rewind);
        QVERIFY(ledger.requests[RequestId{3}].tokens[Category::Prompts] < 30);
        QCOMPARE(ledger.requests[RequestId{3}].tokens[Category::Tools], 5000);
        QVERIFY(ledger.requests[RequestId{4}].tokens[Category::Prompts] > 2000);
    }

    void aCompactionKeepsThePreambleAndThePreservedRows()
    {
        T run;
        const QString last = readAFile(run);
        run.row({{"type", "system"},
                 {"subtype", "compact_boundary"},
                 {"parentUuid", QJsonValue()},
                 {"compactMetadata", QJsonObject{{"preservedMessages", QJsonObject{{"uuids", QJsonArray{last}}}}}}});
        run.user(T::prose(500), {{"isCompactSummary", true}});
        run.reply("m3", {.cacheWrite5m = 10'500, .output = 10});
        const Ledger ledger = ledgerOf(run);
        const ByCategory after = ledger.requests.back().tokens;
        QCOMPARE(after[Category::System], ledger.requests.front().tokens[Category::System]);
        QCOMPARE(after[Category::Replies], 10);
        QCOMPARE(after[Category::Summary], 10'490 - after[Category::System]);
        QVERIFY(ledger.cacheMisses.empty());
    }

    void clearedResultsLeave()
    {
        T run;
        readAFile(run);
        run.row({{"type", "system"},
                 {"subtype", "microcompact_boundary"},
                 {"microcompactMetadata", QJsonObject{{"compactedToolIds", QJsonArray{"c1"}}}}});
        run.reply("m3", {.input = 10'050, .output = 10});
        QCOMPARE(costOf(ledgerOf(run), "Read guide.md").sends, 1);
    }

    void hiddenThinkingTakesTheRestOfTheOutputAndCanBeDropped()
    {
        T run;
        run.user("Think.");
        run.reply("m1", {.input = 1000, .output = 3000}, {{"type", "thinking"}, {"thinking", ""}});
        run.reply("m1", {.input = 1000, .output = 3000}, T::call("c1", "Bash", {{"command", "ls"}}));
        run.result("c1", "a.txt");
        run.reply("m2", {.input = 4005, .output = 5});
        run.user("Thanks.");
        run.reply("m3", {.input = 1040, .output = 5});
        const PayloadCost thinking = costOf(ledgerOf(run), "Thinking");
        QVERIFY(thinking.tokens > 2950);
        QCOMPARE(thinking.sends, 1);
    }

    void anotherTokenizerResizesWhatIsKept()
    {
        T run;
        readAFile(run);
        run.model = "claude-opus-5";
        run.user("Again.");
        run.reply("m3", {.cacheWrite5m = 20'000, .output = 10});
        const Ledger ledger = ledgerOf(run);
        QVERIFY(ledger.requests.back().tokens[Category::Tools] > 6000);
        QCOMPARE(ledger.requests.back().tokens[Category::Unexplained], 0);
        QCOMPARE(ledger.cacheMisses.at(0).cause, MissCause::ModelChanged);
    }

    void aPausePastTheLifetimeIsAMissWithItsExtraCost()
    {
        T run;
        readAFile(run);
        run.wait(6 * oneMinute);
        run.user("Again.");
        run.reply("m3", {.cacheWrite5m = 15'060, .output = 10});
        const CacheMiss miss = ledgerOf(run).cacheMisses.at(0);
        QCOMPARE(miss, (CacheMiss{RequestId{2}, MissCause::Expired, 15'040, 380'000, 15'040 * (3750 - 300)}));
    }

    void aForkedSubagentCarriesItsParentsPayloads()
    {
        T parent;
        const QString last = readAFile(parent);
        T fork;
        fork.common = {{"isSidechain", true}, {"agentId", "f1"}};
        fork.appendLine("{\"type\":\"fork-context-ref\",\"parentLastUuid\":\"" + last.toUtf8() + "\"}");
        fork.user("Check it.");
        fork.reply("m3", {.input = 15'060, .output = 10});
        const ScratchFolder folder;
        folder.write("run/subagents/agent-f1.jsonl", fork.bytes());
        const LedgerPtr ledger = ledgersOf(folder.write("run.jsonl", parent.bytes())).at(0);
        QCOMPARE(costOf(*ledger, "Read guide.md").billedTokens, 2 * 5000);
    }

    void skillFilesNestUnderTheirSkill()
    {
        T run;
        run.reply("m1", {.input = 1000, .output = 20}, T::call("c1", "Skill", {{"skill", "billing"}}));
        run.result("c1", "Launching skill: billing");
        run.user("Base directory for this skill: C:\\tools\\billing\n\n" + T::prose(400), {{"isMeta", true}});
        run.reply("m2", {.input = 1450, .output = 30},
                  T::call("c2", "Read", {{"file_path", "C:\\tools\\billing\\references\\tax.md"}}));
        run.result("c2", T::prose(9000));
        run.reply("m3", {.input = 10'480, .output = 5});
        const Breakdown breakdown = contextBreakdown(ledgerOf(run), RequestId{2});
        QStringList heaviest;
        for (NodeId id = Breakdown::root; !breakdown.nodes[id].children.empty();)
            heaviest += breakdown.nodes[id = breakdown.nodes[id].children.front()].label;
        QCOMPARE(heaviest, (QStringList{"Skills and docs", "billing", "references/", "references/tax.md"}));
        QCOMPARE(breakdown.nodes.front().tokens, 10'480);
    }
};

TOKENSPOT_TEST(AttributionTest)

} // namespace tokenspot::test

#include "attribution_test.moc"
