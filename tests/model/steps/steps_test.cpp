#include "model/steps/recurring.h"
#include "model/steps/steps.h"
#include "tests/support/ledger_laws.h"
#include "tests/support/suite.h"
#include "tests/support/synthetic_run.h"

namespace tokenspot::test {

class StepsTest : public QObject {
    Q_OBJECT

    /// A letter for each step: S for Script, M for Model.
    static QString letters(const LedgerPtr& ledger, const std::vector<LedgerPtr>& loaded = {})
    {
        QString text;
        for (const Step& step : suggestSteps(*ledger, loaded))
            text += step.suggested == DoneBy::Script ? 'S' : 'M';
        return text;
    }

    static LedgerPtr recorded(const QString& name)
    {
        return ledgersOf(sharedData("recorded/" + name + "/claude")).at(0);
    }

private slots:
    void browsingIsScriptedAndChoosingIsNot()
    {
        SKIP_WITHOUT_SHARED_DATA();
        QCOMPARE(letters(recorded("shop-jeans")), "SSSSSSSSM");
        QCOMPARE(letters(recorded("browser-eager-tools")), "SSSSSSMMM");
        QCOMPARE(letters(recorded("browser-long")), "SSSSSSS" + QString("MSSS").repeated(4) + "MMM");
        QCOMPARE(letters(recorded("shop-script")), "MMM");
    }

    void otherRunsOfTheSkillAreEvidence()
    {
        SKIP_WITHOUT_SHARED_DATA();
        const std::vector loaded{recorded("shop-jeans"), recorded("shop-kettle"), recorded("shop-backpack"),
                                 recorded("browser-long"), recorded("shop-jeans")};
        QCOMPARE(otherRunsOf(*loaded[0], loaded).size(), 2U);
        QCOMPARE(suggestSteps(*loaded[0], loaded)[4].reason, "the same in 3 of 3 runs");
    }

    void realCodingSessionsHaveLittleToScript()
    {
        SKIP_WITHOUT_SHARED_DATA();
        qsizetype steps = 0;
        qsizetype scripted = 0;
        const std::vector<LedgerPtr> ledgers = ledgersOf(sharedData("real/claude-code"));
        for (const LedgerPtr& ledger : ledgers) {
            for (const Step& step : suggestSteps(*ledger, ledgers)) {
                ++steps;
                QVERIFY(!step.reason.isEmpty() && !step.label.isEmpty());
                if (step.suggested == DoneBy::Model)
                    continue;
                ++scripted;
                QVERIFY(!step.tools.contains("Edit") && !step.tools.contains("Write"));
            }
        }
        qInfo() << scripted << "of" << steps << "steps in" << ledgers.size() << "sessions";
        QVERIFY(steps > 100);
        QVERIFY(scripted * 10 < steps);
    }

    void writingCodeIsNeverScripted_data()
    {
        QTest::addColumn<QString>("command");
        for (const char* command : {"cat <<EOF\nint x;\nEOF", "echo 'x = 1' > a.py", "sed -i s/a/b/ a.c",
                                    "python3 -c 'print(1)'", "echo x | tee a.c", "git apply fix.diff"})
            QTest::newRow(command) << command;
    }

    void writingCodeIsNeverScripted()
    {
        QFETCH(const QString, command);
        const auto run = [&] {
            return SyntheticRun("Go")
                .skill("fix", "make a\nmake b\n" + command)
                .bash("make a")
                .bash("make b 2>&1")
                .bash(command)
                .ledger();
        };
        QCOMPARE(letters(run(), {run(), run()}), "SSSM");
    }

    void commandsOfASkillAreScriptedUntilOneFails()
    {
        SyntheticRun run("Report on Oslo");
        run.skill("report", "Run `./fetch.sh <city>`, `./sum.sh` and `./plot.sh`.").bash("./fetch.sh Oslo");
        run.bash("./sum.sh").call("Bash", {{"command", "./plot.sh"}}, "no display", true).bash("./plot.sh").answer();
        QCOMPARE(letters(run.ledger()), "SSSMMM");
    }

    void aCounterIsScriptedAndFolded()
    {
        SyntheticRun run("Count the pages");
        for (int page = 8; page < 13; ++page)
            run.bash(QString("./get --page %1").arg(page));
        const LedgerPtr ledger = run.bash("wc -l pages").answer().ledger();
        QCOMPARE(letters(ledger), "SSSSSMM");

        const std::vector<StepRow> rows = foldSteps(suggestSteps(*ledger));
        QCOMPARE(rows.size(), 3U);
        QCOMPARE(rows[0].label, "Bash × 5");
        QCOMPARE(rows[1].first, 5);
        QCOMPARE(rows[0].cost + rows[1].cost + rows[2].cost, ledger->totals.cost);
    }

    void aSequenceMustRecurInEnoughSessions()
    {
        std::vector<LedgerPtr> ledgers;
        for (const QString start : {"ls a", "ls b", "ls c"}) {
            QVERIFY(findRecurringSequences(ledgers).empty());
            ledgers.push_back(
                SyntheticRun(start).bash(start).bash("git fetch").bash("git status").bash("git log").answer().ledger());
        }
        const std::vector<RecurringSequence> found = findRecurringSequences(ledgers);
        QCOMPARE(found.size(), 1U);
        QCOMPARE(found[0].labels, (QStringList{"Bash git fetch", "Bash git status", "Bash git log"}));
        QCOMPARE(found[0].sessions, 3);
        // At $1 and $5 a million: contexts of 4k, 6k and 8k tokens, each with 20 of output.
        QCOMPARE(found[0].cost, 3 * 18'300'000);
        QCOMPARE(found[0].avoidableCost, 3 * 14'200'000);
    }

    void theShopRunsShareOneSequence()
    {
        SKIP_WITHOUT_SHARED_DATA();
        const auto found =
            findRecurringSequences({recorded("shop-jeans"), recorded("shop-kettle"), recorded("shop-backpack")});
        QCOMPARE(found.size(), 1U);
        QCOMPARE(found[0].labels.size(), 8);
    }
};

TOKENSPOT_TEST(StepsTest)

} // namespace tokenspot::test

#include "steps_test.moc"
