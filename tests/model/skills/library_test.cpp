#include "model/skills/frontmatter.h"
#include "tests/model/skills/made_up.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QRandomGenerator>
#include <QStringEncoder>

namespace tokenspot::test {

class SkillLibraryTest : public QObject {
    Q_OBJECT

    static QStringList listedBy(const SkillLibrary& library, const QString& client)
    {
        const SkillSurvey survey = surveyOf(library, {.client = client});
        QStringList files;
        for (const SkillRow& row : survey.rows) {
            if (row.listed > 0)
                files += row.skill->folder.section('/', -4);
        }
        files.sort();
        return files;
    }

private slots:
    void initTestCase()
    {
        qunsetenv("CLAUDE_CONFIG_DIR");
        qunsetenv("CODEX_HOME");
    }

    void lenientFrontmatter()
    {
        const Frontmatter repaired =
            readFrontmatter("---\ndescription: Use when: it's late\n  or: early\nx: [a, b]\n---\nBody");
        QCOMPARE(repaired.state, FrontmatterState::Repaired);
        QCOMPARE(repaired.text(u"description"), "Use when: it's late or: early");
        QCOMPARE(repaired.fields.back().value, "b");
        QCOMPARE(repaired.bodyLine, 6);
        QCOMPARE(readFrontmatter("---\nname: a --- b\n---").text(u"name"), "a --- b");
        QCOMPARE(readFrontmatter("---\nname: never closed\n").state, FrontmatterState::Missing);
    }

    void damagedFrontmatterNeverThrows()
    {
        const QString alphabet = "ab: \n-[]{}&*!|>'\"#,?%\t中";
        QRandomGenerator random(5);
        for (int round = 0; round < 2000; ++round) {
            QString yaml;
            for (int at = random.bounded(40); at > 0; --at)
                yaml += alphabet[random.bounded(alphabet.size())];
            for (const YamlField& field : readFrontmatter("---\n" + yaml + "\n---\n").fields)
                QVERIFY(!field.keys.isEmpty());
        }
    }

    void filesAsPeopleSaveThem()
    {
        const QString clean = QString::fromUtf8(skillText("post", "# 信件\n1. Open it.\n2. Click Send.\n3. Wait.\n"));
        const QString windows = QString(clean).replace("\n", "\r\n");
        const ScratchFolder folder;
        const QString file = folder.write("我的 技能/post/SKILL.md", clean.toUtf8());
        const Skill expected = loadSkills({file}).skills.at(0);
        QStringEncoder utf16(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom);
        for (const QByteArray& saved :
             {windows.toUtf8(), QByteArray("\xEF\xBB\xBF" + clean.toUtf8()), QByteArray(utf16(windows))}) {
            folder.write("我的 技能/post/SKILL.md", saved);
            QVERIFY(loadSkills({folder.path()}).skills.at(0) == expected);
        }
    }

    void badInput_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("notice");
        QTest::addColumn<int>("skills");
        QByteArray bomb = "---\nname: post\na0: &a0 [x, x]\n";
        for (int level = 1; level < 30; ++level)
            bomb += QString("a%1: &a%1 [*a%2, *a%2]\n").arg(level).arg(level - 1).toUtf8();
        QTest::newRow("alias bomb") << bomb + "---\n" << "aliases expanded" << 1;
        QTest::newRow("alias cycle") << QByteArray("---\na: &a [*a]\n---\n") << "levels" << 1;
        QTest::newRow("huge") << QByteArray(2'000'001, 'a') << "larger than the limit" << 0;
        QTest::newRow("links") << QByteArray("[a](b)\n").repeated(10'001) << "links" << 0;
        QTest::newRow("wide table") << QByteArray("|a").repeated(1000) + "|\n" + QByteArray("|---").repeated(1000) +
                                           "|\n" + QByteArray("|a|\n").repeated(600)
                                    << "table cells" << 0;
        QTest::newRow("binary") << QByteArray("\x01\0\x02", 3) << "not text" << 0;
        QTest::newRow("GBK") << skillText("post", "\xD6\xD0\xCE\xC4\n") << "not valid UTF-8" << 1;
    }

    void badInput()
    {
        QFETCH(QByteArray, content);
        QFETCH(QString, notice);
        QFETCH(int, skills);
        const ScratchFolder folder;
        const QString file = folder.write("post/SKILL.md", content);
        const SkillLibrary library = loadSkills({folder.path()});
        QCOMPARE(std::ssize(library.skills), skills);
        QVERIFY2(messagesOf(library.notices).contains(notice), qPrintable(messagesOf(library.notices)));
        QCOMPARE(library.notices.at(0).file, file);
    }

    void deepFoldersAndLoops()
    {
        const ScratchFolder folder;
        folder.write(QString("d/").repeated(30) + "SKILL.md", skillText("deep"));
        QVERIFY(messagesOf(loadSkills({folder.path()}).notices).contains("deeper than 24"));
        if (!QFile::link(folder.path(), folder.path("d/up")) || !QFileInfo(folder.path("d/up")).isSymbolicLink())
            QSKIP("This system has no symbolic links.");
        QVERIFY(messagesOf(loadSkills({folder.path()}).notices).contains("loop"));
    }

    void eachClientHasItsPlacesAndPrecedence()
    {
        const ScratchFolder folder;
        for (const char* place : {"me/.claude", "me/.agents", "me/.gemini", "app/.claude", "app/.agents"})
            folder.write(QString(place) + "/skills/post/SKILL.md", skillText("post"));
        const SkillLibrary library = loadInstalledSkills(folder.path("me"), folder.path("app"));
        QCOMPARE(listedBy(library, "claude-code"), QStringList{"me/.claude/skills/post"});
        QCOMPARE(listedBy(library, "gemini"), QStringList{"app/.agents/skills/post"});
        QCOMPARE(listedBy(library, "codex"), (QStringList{"app/.agents/skills/post", "me/.agents/skills/post"}));
    }

    void aLinkedSkillLoadsOnceForBothClients()
    {
        const ScratchFolder home;
        home.write(".agents/skills/post/SKILL.md", skillText("post"));
        QDir().mkpath(home.path(".claude/skills"));
        const QString link = home.path(".claude/skills/post");
        if (!QFile::link(home.path(".agents/skills/post"), link) || !QFileInfo(link).isSymbolicLink())
            QSKIP("This system has no symbolic links.");
        const SkillLibrary library = loadInstalledSkills(home.path(), {});
        QCOMPARE(library.skills.size(), 1);
        QCOMPARE(listedBy(library, "claude-code").size(), 1);
        QCOMPARE(listedBy(library, "codex").size(), 1);
    }

    void onlyEnabledPluginsCountAndEachOnce()
    {
        const ScratchFolder home;
        home.write(".claude/settings.json", R"({"enabledPlugins": {"mail@shop": true, "fax@shop": false}})");
        for (const char* version : {"mail/1.0", "mail/1.1", "fax/1.0"})
            home.write(QString(".claude/plugins/cache/shop/%1/skills/post/SKILL.md").arg(version), skillText("post"));
        home.write(".claude/commands/stamp.md", "Stamp the letter.\n");
        const SkillLibrary library = loadInstalledSkills(home.path(), {});
        QCOMPARE(library.skills.size(), 2);
        QCOMPARE(library.skills[0].qualifiedName(), "mail:post");
        QCOMPARE(library.skills[1].qualifiedName(), "stamp");
    }

    void ruleFilesAndTheirImports()
    {
        const ScratchFolder folder;
        folder.write("CLAUDE.md", "See @docs/style.md, not `@docs/other.md`. Ask @nobody.\n```\n@docs/other.md\n```\n");
        folder.write("docs/style.md", "Back to @../CLAUDE.md\n");
        folder.write("docs/other.md", "Other.\n");
        folder.write("GEMINI.md", "For another client.\n");
        folder.write("web/CLAUDE.md", "Nested.\n");
        folder.write(".claude/rules/sql.md", "---\npaths: ['*.sql']\n---\nScoped.\n");
        const SkillSurvey survey = surveyOf(loadSkills({folder.path()}));
        QStringList alwaysSent;
        for (const RuleRow& row : survey.rules) {
            if (row.isAlwaysSent)
                alwaysSent += QDir(folder.path()).relativeFilePath(row.rule->file);
        }
        QCOMPARE(survey.rules.size(), 5);
        QCOMPARE(alwaysSent, (QStringList{"CLAUDE.md", "docs/style.md"}));
    }
};

TOKENSPOT_TEST(SkillLibraryTest)

} // namespace tokenspot::test

#include "library_test.moc"
