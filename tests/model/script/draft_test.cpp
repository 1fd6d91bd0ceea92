#include "model/base/failure.h"
#include "model/script/playwright.h"
#include "tests/support/ledger_laws.h"
#include "tests/support/suite.h"
#include "tests/support/synthetic_run.h"

namespace tokenspot::test {

// No raw strings here: moc misreads their quotes and then finds no tests.
class DraftTest : public QObject {
    Q_OBJECT

    static ScriptDraft scriptAll(const LedgerPtr& ledger, const std::vector<LedgerPtr>& loaded = {})
    {
        std::vector<RequestId> all;
        for (const RequestId id : ledger->requests.ids())
            all.push_back(id);
        return draftScript(*ledger, all, loaded, {});
    }

private slots:
    void playwrightLines_data()
    {
        QTest::addColumn<QString>("javaScript");
        QTest::addColumn<QString>("python");
        const auto row = [](const char* javaScript, const char* python) {
            QTest::newRow(javaScript) << javaScript << python;
        };
        row("await page.getByRole('link', { name: 'It\\'s', exact: true }).nth(2).click();",
            "page.get_by_role(\"link\", name=\"It's\", exact=True).nth(2).click()");
        row("await page.getByText(\"a\").first().waitFor({ state: 'visible' });",
            "page.get_by_text(\"a\").first.wait_for(state=\"visible\")");
        row("await page.getByLabel('Size').selectOption(['S', 'link']);",
            "page.get_by_label(\"Size\").select_option([\"S\", text])");
        row("await page.goto('https://link.example/s?q=link&p=linked');",
            "page.goto(\"https://link.example/s?q=\" + quote(text, safe=\"\") + \"&p=linked\")");
        row("await page.keyboard.press('\\u4e2d\\n\")');", "page.keyboard.press(\"中\\n\\\")\")");
        row("await new Promise(f => setTimeout(f, 1.5 * 1000));", "page.wait_for_timeout(1.5 * 1000)");
        for (const char* refused :
             {"await page.evaluate('1');", "await page.goto('a'); import os", "await page.goto(`${x}`);",
              "await page.goto('a' + b);", "await page.goto(exit());", "await page.goto('a);", "await page.click",
              "await page.locator('a', { __class__: 1 }).click();", "await page.click({ name: 'a' }, 'b');",
              "await page.getByText(/a/).click();", "await page.getByRole('a\")').click();", "await pages.reload();"})
            row(refused, "");
    }

    void playwrightLines()
    {
        QFETCH(const QString, javaScript);
        const auto statements = translatePlaywright(javaScript, {{"text", "link"}});
        QTEST(statements ? statements->front().text() : QString(""), "python");
    }

    void invisibleCharactersAreSpelledOut()
    {
        QCOMPARE(pythonString(QString("a\r") + QChar(0x202e) + QChar(0x2028)),
                 "\"a\\U0000000d\\U0000202e\\U00002028\"");
    }

    void parametersAreFoundInChineseText()
    {
        QCOMPARE(pythonText("找最便宜的水壶吧", {{"text", "水壶"}}), "\"找最便宜的\" + text + \"吧\"");
    }

    void noArgumentReachesASecondInterpreter()
    {
        QCOMPARE(pythonShellArguments("sh -c 'ls oslo'", {{"text", "oslo"}}), QStringList{"\"sh -c 'ls oslo'\""});
    }

    void repeatsBecomeLoops()
    {
        SyntheticRun run("Read the logs");
        for (const QString name : {"a", "b", "c"})
            run.call("Read", {{"file_path", "/logs/" + name}}).bash("date");
        const QString python = scriptAll(run.ledger()).python;
        QVERIFY2(python.contains("\n"
                                 "    # Steps 1 to 6\n"
                                 "    for item in [\n"
                                 "        \"/logs/a\",\n"
                                 "        \"/logs/b\",\n"
                                 "        \"/logs/c\",\n"
                                 "    ]:\n"
                                 "        seen.append(read(item))\n"
                                 "        seen.append(shell(\"date\"))\n"),
                 qPrintable(python));
    }

    void aValueThatVariesBetweenRunsBecomesAnArgument()
    {
        SyntheticRun monday("Report");
        SyntheticRun tuesday("Report");
        const LedgerPtr ledger = monday.bash("./report --day monday -v").ledger();
        QVERIFY(scriptAll(ledger).parameters.empty());
        const ScriptDraft draft = scriptAll(ledger, {tuesday.bash("./report --day tuesday -v").ledger()});
        QCOMPARE(draft.parameters.size(), 1U);
        QCOMPARE(draft.parameters[0].recorded, "monday");
        QVERIFY(draft.python.contains("shell(\"./report --day \\\"${1}\\\" -v\", text)"));
    }

    void aRefusedCommandIsNotReplayed()
    {
        SyntheticRun run("Tidy up");
        const ScriptDraft draft = scriptAll(run.call("Bash", {{"command", "make clean"}}, "Denied", true).ledger());
        QVERIFY(!draft.python.contains("shell("));
        QCOMPARE(draft.notices.at(0).message,
                 "The script stops at step 1. The call did not succeed in the recorded run.");
    }

    void aSessionWithoutTextIsRefused()
    {
        Ledger ledger = *SyntheticRun("Go").bash("ls").ledger();
        Session session = *ledger.session;
        session.files.clear();
        ledger.session = std::make_shared<const Session>(session);
        QVERIFY_THROWS_EXCEPTION(Failure, draftScript(ledger, {}, {}, {}));
    }

    void theSkillCallsTheScript()
    {
        SKIP_WITHOUT_SHARED_DATA();
        const LedgerPtr ledger = ledgersOf(sharedData("recorded/shop-jeans/claude")).at(0);
        const QString skill = draftSkill(*ledger->session, scriptAll(ledger), "find.py");
        QVERIFY(skill.startsWith("---\nname: shop-search\ndescription: \""));
        const QStringList body = skill.section("---\n", 2).trimmed().split('\n');
        QCOMPARE(body.size(), 3);
        QVERIFY(body[0].contains("`python3 find.py <text>`"));
    }
};

TOKENSPOT_TEST(DraftTest)

} // namespace tokenspot::test

#include "draft_test.moc"
