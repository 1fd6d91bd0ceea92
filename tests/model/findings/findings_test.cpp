#include "model/findings/findings.h"
#include "model/import/load.h"
#include "tests/support/suite.h"
#include "tests/support/synthetic_transcript.h"
#include "tests/support/test_data.h"

namespace tokenspot::test {

class FindingsTest : public QObject {
    Q_OBJECT

    static std::vector<Finding> findingsAt(const QString& path)
    {
        return findFindings(*buildLedger(loadSessions(path).sessions.at(0), PriceBook::builtIn()),
                            PriceBook::builtIn());
    }

    static std::vector<Finding> findingsIn(const SyntheticTranscript& transcript)
    {
        return findingsAt(ScratchFolder().write("synthetic.jsonl", transcript.bytes()));
    }

    static QStringList keysOf(const std::vector<Finding>& findings)
    {
        QStringList keys;
        for (const Finding& finding : findings)
            keys << findingKey(finding.kind);
        return keys;
    }

    static SyntheticTranscript readingOneFile(const QStringList& contents, Tokens tokensEach)
    {
        SyntheticTranscript transcript;
        transcript.model = "claude-fable-5";
        transcript.user("Read it.");
        Usage usage{.cacheWrite5m = 1000, .output = 20};
        for (const QString& content : contents) {
            const QString id = QString::number(usage.context());
            transcript.reply(id, usage, SyntheticTranscript::call(id, "Read", {{"file_path", "/a.txt"}}));
            transcript.result(id, content);
            usage = {.cacheWrite5m = tokensEach + 20, .cacheRead = usage.context(), .output = 20};
        }
        transcript.reply("last", usage);
        return transcript;
    }

private slots:
    void onlyAnUnchangedFileIsARepeatedRead()
    {
        const QString text = SyntheticTranscript::prose(6000);
        const std::vector<Finding> findings = findingsIn(readingOneFile({text, text}, 6000));
        QCOMPARE(keysOf(findings), QStringList{"repeated_read"});
        QCOMPARE(findings[0].payloads.size(), 1U);
        QVERIFY(std::abs(toDollars(findings[0].cost) - 0.075) < 0.001); // 6000 tokens written at $12.50 a million.
        QVERIFY(findingsIn(readingOneFile({text, text + '!'}, 6000)).empty());
    }

    void aPayloadIsInOneFindingOnly()
    {
        const QString text = SyntheticTranscript::prose(20'000);
        const std::vector<Finding> findings = findingsIn(readingOneFile({text, text}, 20'000));
        QCOMPARE(keysOf(findings), (QStringList{"repeated_read", "oversized_result"}));
        QCOMPARE(findings[0].payloads.size() + findings[1].payloads.size(), 2U);
    }

    void aMissCostsWhatAReadWouldHaveSaved()
    {
        SyntheticTranscript transcript;
        transcript.user("One.");
        transcript.reply("1", {.cacheWrite5m = 100'000, .output = 5});
        transcript.wait(20 * oneMinute);
        transcript.user("Two.");
        transcript.reply("2", {.cacheWrite5m = 100'010, .output = 5});
        const std::vector<Finding> findings = findingsIn(transcript);
        QCOMPARE(keysOf(findings), QStringList{"cache_miss"});
        QCOMPARE(toDollars(findings[0].cost), 0.345); // 100,000 tokens at $3.75 instead of $0.30 a million.
        QVERIFY(findings[0].remedy.contains("1-hour"));
    }

    void recordedRuns()
    {
        SKIP_WITHOUT_SHARED_DATA();
        const auto recorded = [](const QString& run) { return findingsAt(sharedData("recorded/" + run)); };
        QCOMPARE(keysOf(recorded("docs-all-languages")), (QStringList{"oversized_skill", "all_languages"}));
        QCOMPARE(keysOf(recorded("docs-python-only")), QStringList{"oversized_skill"});
        QVERIFY(recorded("docs-all-languages").at(1).remedy.contains("2.1.234"));
        QVERIFY(!recorded("docs-on-demand").at(0).remedy.contains("2.1.234"));
        QVERIFY(keysOf(recorded("browser-long")).contains("unused_tools"));
        // It calls every tool of its MCP server, so none is unused.
        QCOMPARE(keysOf(recorded("browser-eager-tools")), QStringList{"scriptable_steps"});
        QVERIFY(recorded("shop-script").empty());
        QVERIFY(keysOf(recorded("shop-jeans")).contains("scriptable_steps"));
        QCOMPARE(keysOf(recorded("fanout-inherit")).count("inherited_model"), 2);
        QVERIFY(!keysOf(recorded("fanout-pinned")).contains("inherited_model"));
        // The run with one language really cost $1.067 less.
        QVERIFY(std::abs(toDollars(recorded("docs-all-languages").at(1).saving) - 1.067) < 0.1);
    }
};

TOKENSPOT_TEST(FindingsTest)

} // namespace tokenspot::test

#include "findings_test.moc"
