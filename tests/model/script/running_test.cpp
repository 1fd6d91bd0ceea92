#include "model/base/files.h"
#include "model/script/script.h"
#include "tests/support/ledger_laws.h"
#include "tests/support/suite.h"
#include "tests/support/synthetic_run.h"

#include <QDir>
#include <QJsonDocument>
#include <QProcess>
#include <QStandardPaths>

#define SKIP_WITHOUT_PYTHON()                                                                                          \
    if (runPython({"--version"}).status != 0 || QStandardPaths::findExecutable("bash").isEmpty())                      \
    QSKIP("Needs python3 and bash.")

#define SKIP_WITHOUT_BROWSER()                                                                                         \
    if (runPython({"-c", "import playwright"}).status != 0 || QStandardPaths::findExecutable("chromium").isEmpty())    \
    QSKIP("Needs chromium and Playwright for python3; scripts/install-test-tools installs them.")

namespace tokenspot::test {

/// Runs exported scripts, as their users would.
class RunningTest : public QObject {
    Q_OBJECT

    struct Outcome {
        int status = -1;
        QString output;
        QString errors;
    };

    Outcome runPython(const QStringList& arguments) const
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("PYTHONUTF8", "1");
        environment.insert("no_proxy", "127.0.0.1");
        environment.insert("BROWSER_PATH", QStandardPaths::findExecutable("chromium"));
        environment.insert("OPENAI_BASE_URL", "http://" + m_host + "/v1");
        environment.insert("OPENAI_API_KEY", "test-key");
        QProcess python;
        python.setProcessEnvironment(environment);
        python.setWorkingDirectory(m_folder->path());
        python.start("python3", arguments);
        if (!python.waitForFinished(200'000))
            return {};
        return {python.exitCode(), python.readAllStandardOutput(), python.readAllStandardError()};
    }

    static QString exported(const LedgerPtr& ledger, const QString& letters)
    {
        std::vector<RequestId> scripted;
        for (const RequestId id : ledger->session->threads[mainThread].requests) {
            if (letters[id.value] == 'S')
                scripted.push_back(id);
        }
        return draftScript(*ledger, scripted, {}, {ModelClient::OpenAiCompatible, "small-model"}).python;
    }

    /// The recorded port may be taken here, so the stand-in's takes its place.
    Outcome runDraft(QString python, const QStringList& arguments = {}) const
    {
        return runPython(QStringList{m_folder->write("draft.py", python.replace("127.0.0.1:8080", m_host).toUtf8())} +
                         arguments);
    }

    bool serve(const QString& site, const QStringList& replies)
    {
        m_server.start("python3",
                       QStringList{projectFile("tests/model/script/stand_in.py"), site, m_folder->path("log")} +
                           replies);
        while (!m_server.canReadLine()) {
            if (!m_server.waitForReadyRead())
                return false;
        }
        m_host = "127.0.0.1:" + m_server.readLine().trimmed();
        return true;
    }

    /// The text of all messages, for each request that the model received.
    QStringList modelRequests() const
    {
        QStringList requests;
        for (const QString& line : readTextFile(m_folder->path("log"), 10'000'000).split('\n', Qt::SkipEmptyParts)) {
            const QJsonDocument request = QJsonDocument::fromJson(line.toUtf8());
            requests << request["model"].toString();
            for (const auto& message : request["messages"].toArray())
                requests.back() += '\n' + message.toObject().value("content").toString();
        }
        return requests;
    }

    std::unique_ptr<ScratchFolder> m_folder;
    QProcess m_server;
    QString m_host;

private slots:
    void init() { m_folder = std::make_unique<ScratchFolder>(); }

    void cleanup()
    {
        m_server.kill();
        m_server.waitForFinished();
    }

    void theShopScriptGivesTheModelTheProducts_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("word");
        QTest::newRow("as recorded") << QStringList() << "jeans";
        QTest::newRow("another word") << QStringList{"kettle"} << "kettle";
    }

    void theShopScriptGivesTheModelTheProducts()
    {
        SKIP_WITHOUT_SHARED_DATA();
        SKIP_WITHOUT_BROWSER();
        QFETCH(const QStringList, arguments);
        QFETCH(const QString, word);
        QVERIFY(serve(sharedData("recorded/shop-site"), {"The stand-in's answer"}));

        const Outcome outcome =
            runDraft(exported(ledgersOf(sharedData("recorded/shop-jeans/claude")).at(0), "SSSSSSSSM"), arguments);
        QVERIFY2(outcome.status == 0, qPrintable(outcome.errors));
        QCOMPARE(outcome.output.trimmed(), "The stand-in's answer");

        const QStringList requests = modelRequests();
        QCOMPARE(requests.size(), 1);
        QVERIFY(requests[0].startsWith("small-model\n"));
        QVERIFY(requests[0].contains("Find the cheapest " + word + " in the shop."));
        QVERIFY(requests[0].contains("leave out accessories"));
        QCOMPARE(requests[0].contains("item/j1"), word == "jeans");
        const QStringList items = QDir(sharedData("recorded/shop-site/item")).entryList({word.front() + QString("*")});
        QVERIFY(items.size() > 20);
        for (const QString& item : items)
            QVERIFY2(requests[0].contains("item/" + item), qPrintable(item));
    }

    void theModelChoosesWhatToClick()
    {
        SKIP_WITHOUT_BROWSER();
        m_folder->write("site/index.html", "<a href='red.html'>Red</a> <a href='blue.html'>Blue</a>");
        m_folder->write("site/blue.html", "<p>The blue page</p>");
        QVERIFY(serve(m_folder->path("site"), {"Blue"}));
        SyntheticRun run("Pick a colour");
        run.call("mcp__playwright__browser_navigate", {{"url", "http://127.0.0.1:8080/"}});
        run.call("mcp__playwright__browser_snapshot", {});
        run.call("mcp__playwright__browser_click", {{"ref", "e1"}},
                 "### Ran Playwright code\n```js\nawait page.getByRole('link', { name: 'Red' }).click();\n```");
        run.call("mcp__playwright__browser_snapshot", {});

        const Outcome outcome = runDraft(exported(run.ledger(), "SSMS"));
        QVERIFY2(outcome.output.contains("The blue page"), qPrintable(outcome.errors));
        QCOMPARE(modelRequests().size(), 1);
    }

    void hostileTextStaysText()
    {
        SKIP_WITHOUT_PYTHON();
        const QString hostile = QString("\"\"\"');open('escaped','w') # {0} %1 \\\n\r\\N{x} 中文 😀") + QChar(1);
        QVERIFY(serve(m_folder->path(), {"fine"}));
        SyntheticRun run(hostile + " end");
        run.skill("notes", hostile + " end").call("Read", {{"file_path", m_folder->write("a\"'{}%1.txt", "the file")}});
        run.answer().call("mcp__x__" + hostile, {{"name", hostile}});

        const Outcome outcome = runDraft(exported(run.ledger(), "SSMS"));
        QVERIFY2(outcome.errors.startsWith("Step 4 is not written yet."), qPrintable(outcome.errors));
        QCOMPARE(outcome.status, 1);
        QCOMPARE(modelRequests().at(0).count(hostile), 2);
        QVERIFY(modelRequests().at(0).contains("the file"));
        QVERIFY(!QFileInfo::exists(m_folder->path("escaped")));
    }

    void anArgumentNeverBecomesACommand()
    {
        SKIP_WITHOUT_PYTHON();
        SyntheticRun run("Greet Oslo");
        run.call("Skill", {{"skill", "greet"}, {"args", "Oslo"}}).bash("printf '%s|' Oslo \"a Oslo\" 'b Oslo'");
        const QString word = "x'\"; touch escaped; $(touch escaped) *";
        const Outcome outcome = runDraft(exported(run.ledger(), "SS"), {word});
        QCOMPARE(outcome.output.trimmed(), word + "|a " + word + "|b " + word + '|');
        QVERIFY(!QFileInfo::exists(m_folder->path("escaped")));
    }

    void everyRealSessionGivesValidPython()
    {
        SKIP_WITHOUT_SHARED_DATA();
        SKIP_WITHOUT_PYTHON();
        const std::vector<LedgerPtr> ledgers = ledgersOf(sharedData("real/claude-code"));
        int drafts = 0;
        for (const LedgerPtr& ledger : ledgers) {
            std::vector<RequestId> all;
            for (const RequestId id : ledger->session->threads[mainThread].requests)
                all.push_back(id);
            if (all.empty())
                continue;
            for (const std::vector<RequestId>& scripted : {all, {}}) {
                const ScriptDraft draft = draftScript(*ledger, scripted, ledgers, {});
                m_folder->write(QString("draft%1.py").arg(++drafts), draft.python.toUtf8());
            }
        }
        QVERIFY(drafts > 20);
        const Outcome outcome = runPython({"-m", "compileall", "-q", "."}); // Compiles, and runs nothing.
        QVERIFY2(outcome.status == 0, qPrintable(outcome.output));
    }
};

TOKENSPOT_TEST(RunningTest)

} // namespace tokenspot::test

#include "running_test.moc"
