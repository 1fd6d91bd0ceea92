#include "model/base/files.h"
#include "tests/support/cli.h"
#include "tests/support/suite.h"
#include "tests/support/synthetic_transcript.h"
#include "tests/support/test_data.h"

#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>

namespace tokenspot::test {

class ExportTest : public QObject {
    Q_OBJECT

    static QString writeRun(const ScratchFolder& folder)
    {
        SyntheticTranscript run;
        run.user("=SUM(1,\"2\")");
        run.reply("m1", {.input = 1000, .output = 100});
        return folder.write("run.jsonl", run.bytes());
    }

private slots:
    void aSnapshotReportsWhatItsTranscriptDoes()
    {
        const ScratchFolder folder;
        const QString snapshot = folder.path("run.tokenspot");
        QCOMPARE(runCli({"export", writeRun(folder), "--format", "snapshot", "--output", snapshot}).status, 0);
        QCOMPARE(runCli({"report", snapshot, "--json"}).json()["totals"]["cost_usd"].toDouble(), 0.0045);
    }

    void noCommandOverwritesATranscriptOrASkill()
    {
        const ScratchFolder folder;
        const QString run = writeRun(folder);
        const QString copy = folder.write("tables/requests.csv", readFile(run, 10'000));
        const QStringList inputs{run, copy, folder.write("damaged.jsonl", "{"), folder.write("skill/SKILL.md", "Mine"),
                                 folder.write("skill/scripts/a.py", "pass")};
        for (const QString& input : inputs) {
            const QByteArray before = readFile(input, 10'000);
            for (const QStringList& command :
                 {QStringList{"export", run, "--format", "snapshot", "--output"},
                  QStringList{"export", run, "--format", "html", "--output"},
                  QStringList{"whatif", run, "--save-scenario"}, QStringList{"whatif", run, "--export-script"}}) {
                const CliRun refused = runCli(command + QStringList{input});
                QVERIFY2(refused.status == 2 && refused.errors.contains("never changes"), qPrintable(refused.errors));
                QCOMPARE(readFile(input, 10'000), before);
            }
        }
        QCOMPARE(runCli({"export", run, "--format", "csv", "--output", folder.path("tables")}).status, 2);
        QCOMPARE(readFile(copy, 10'000), readFile(run, 10'000));
    }

    // A limit on file size kills the writer or, with the signal ignored, fails its write as a full disk does.
    void aFullDiskOrAKillLeavesTheEarlierFileWhole()
    {
        if (QStandardPaths::findExecutable("sh").isEmpty())
            QSKIP("This needs a POSIX shell.");
        const ScratchFolder folder;
        const QString output = folder.write("run.tokenspot", "earlier");
        for (const QString prelude : {"", "trap '' XFSZ; "}) {
            QProcess shell;
            shell.start("sh", {"-c", prelude + "ulimit -c 0; ulimit -f 1; exec \"$@\"", "sh",
                               QCoreApplication::applicationDirPath() + "/tokenspot-cli", "export",
                               ":/examples/browser", "--format", "snapshot", "--output", output});
            QVERIFY(shell.waitForFinished(120'000));
            QVERIFY(prelude.isEmpty() ? shell.exitStatus() == QProcess::CrashExit
                                      : shell.readAllStandardError().contains("Cannot write"));
            QCOMPARE(readFile(output, 100), "earlier");
        }
    }

    void formulasStayText()
    {
        const ScratchFolder folder;
        QCOMPARE(runCli({"export", writeRun(folder), "--format", "csv", "--output", folder.path("out")}).status, 0);
        QVERIFY(readFile(folder.path("out/sessions.csv"), 10'000).contains(",\"'=SUM(1,\"\"2\"\")\","));
        QVERIFY(!readFile(folder.path("out/payloads.csv"), 10'000).contains("SUM"));
    }

    void theDocumentedQueriesAddUpInDuckDb()
    {
        SKIP_WITHOUT_SHARED_DATA();
        if (QStandardPaths::findExecutable("duckdb").isEmpty())
            QSKIP("duckdb is not on the PATH; scripts/install-test-tools installs it.");
        const ScratchFolder folder;
        for (const QString name : {"copied-history", "subagents"})
            QCOMPARE(runCli({"export", sharedData("real/claude-code/" + name), "--format", "csv", "--machine", name,
                             "--output", folder.path("exports/" + name)})
                         .status,
                     0);

        const QRegularExpression block("```sql\n(.*?);\n```", QRegularExpression::DotMatchesEverythingOption);
        int queries = 0;
        for (const QRegularExpressionMatch& query :
             block.globalMatch(readTextFile(projectFile("docs/teams.md"), 100'000))) {
            QProcess duckdb;
            duckdb.setWorkingDirectory(folder.path());
            duckdb.start("duckdb", {"-csv", "-noheader", "-c", "SELECT sum(usd) FROM (" + query.captured(1) + ")"});
            QVERIFY(duckdb.waitForFinished());
            // The two cases' costs in expected.tsv.
            const double sum = duckdb.readAllStandardOutput().trimmed().toDouble();
            QVERIFY2(std::abs(sum - (116.3629 + 5.4513)) < 0.0001, duckdb.readAllStandardError());
            ++queries;
        }
        QCOMPARE(queries, 3);
    }
};

TOKENSPOT_TEST(ExportTest)

} // namespace tokenspot::test

#include "export_test.moc"
