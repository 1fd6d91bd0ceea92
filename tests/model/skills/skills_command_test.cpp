#include "tests/model/skills/made_up.h"
#include "tests/support/cli.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonObject>

namespace tokenspot::test {

class SkillsCommandTest : public QObject {
    Q_OBJECT

private slots:
    void tokensAtStakeDoNotDependOnTheLanguage()
    {
        const ScratchFolder folder;
        QByteArray description = "Posts letters. Use when the user says";
        for (int number = 0; number < 12; ++number)
            description += " \"post letter " + QByteArray::number(number) + "\",";
        folder.write("post/SKILL.md", "---\nname: post\ndescription: " + description + "\n---\nPost it.\n");
        const auto stakeIn = [&](const char* language) {
            const QJsonDocument json = runCli({"skills", folder.path(), "--json", "--lang", language}).json();
            int tokens = 0;
            for (const auto& problem : json["skills"][0]["problems"].toArray())
                tokens += problem.toObject().value("tokens").toInt();
            return tokens;
        };
        QVERIFY(stakeIn("en") > 0);
        QCOMPARE(stakeIn("zh_CN"), stakeIn("en"));
    }

    void strictFailsOnWarningsButNotOnNotes()
    {
        const ScratchFolder folder;
        QCOMPARE(runCli({"skills", folder.path()}).status, 2);
        folder.write("letters/SKILL.md", skillText("post"));
        QCOMPARE(runCli({"skills", folder.path(), "--strict"}).status, 0);
        folder.write("letters/SKILL.md", skillText("post", "For rates, read [this](gone.md).\n"));
        QCOMPARE(runCli({"skills", folder.path()}).status, 0);
        QCOMPARE(runCli({"skills", folder.path(), "--strict"}).status, 1);
        QCOMPARE(runCli({"skills", folder.path(), "--strict", "--ignore", "broken-link"}).status, 0);
    }

    void jsonHasThePromisedKeys()
    {
        const QJsonDocument json =
            runCli({"skills", ":/examples/skills", "--history", ":/examples/skills", "--json"}).json();
        const QJsonArray skills = json["skills"].toArray();
        QCOMPARE(skills.size(), 4);
        QCOMPARE(skills[0]["name"].toString(), "expense-report");
        for (const char* key : {"listing_tokens", "body_tokens", "resource_tokens", "triggers"})
            QVERIFY2(skills[0][key].toInt() > 0, key);
        QCOMPARE(skills[1]["problems"][0]["rule"].toString(), "scriptable-steps");
        QCOMPARE(skills[2]["capabilities"][0]["kind"].toString(), "tool_grant");
    }
};

TOKENSPOT_TEST(SkillsCommandTest)

} // namespace tokenspot::test

#include "skills_command_test.moc"
