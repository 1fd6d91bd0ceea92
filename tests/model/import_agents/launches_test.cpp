#include "model/import/launches.h"
#include "tests/model/import_agents/rollout_writer.h"

namespace tokenspot::test::agents {

class LaunchesTest : public QObject {
    Q_OBJECT

private slots:
    void aShellStepIsLinkedToTheSessionItStarted_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<int>("start");
        QTest::addColumn<QByteArray>("workingFolder");
        QTest::addColumn<bool>("isLinked");
        const QByteArray here = "/work/shop";
        const QByteArray elsewhere = "/work/shopping";
        QTest::newRow("the program") << "cat task.md | codex exec -" << 10 << here << true;
        QTest::newRow("the prompt") << R"(ask \"Review the checkout page\")" << 10 << elsewhere << true;
        QTest::newRow("a wrapper") << "tools/second-opinion.sh" << 10 << here << true;
        QTest::newRow("another folder") << "codex exec - < task.md" << 10 << elsewhere << false;
        QTest::newRow("another command") << "ls .codex" << 10 << here << false;
        QTest::newRow("before the step") << "codex exec -" << 1 << here << false;
        QTest::newRow("after the step") << "codex exec -" << 200 << here << false;
    }

    void aShellStepIsLinkedToTheSessionItStarted()
    {
        QFETCH(QString, command);
        QFETCH(int, start);
        QFETCH(QByteArray, workingFolder);
        QFETCH(bool, isLinked);
        RolloutWriter parent("parent");
        parent.say("user", "Get a review").call("exec_command", "{'cmd':'" + command + "'}");
        parent.pace(60).output("Looks fine.").tokenCount(1000, 1000);
        QByteArray child = RolloutWriter("child", {}, start).turn("Review the checkout page", 1000, 1000).text();

        const ScratchFolder folder;
        const Session session = onlySession(folder.write("parent.jsonl", parent.text()));
        folder.write("child.jsonl", child.replace("/work/shop", workingFolder));
        const std::vector<Launch> launches = findLaunches(session, loadSessions(folder.path()).sessions);
        QCOMPARE(launches.size(), isLinked ? 1U : 0U);
        if (isLinked)
            QCOMPARE(launches.front().started->id, "child");
    }
};

TOKENSPOT_TEST(LaunchesTest)

} // namespace tokenspot::test::agents

#include "launches_test.moc"
