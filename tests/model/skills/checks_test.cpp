#include "tests/model/skills/made_up.h"
#include "tests/support/suite.h"

namespace tokenspot::test {

class SkillChecksTest : public QObject {
    Q_OBJECT

    static QStringList rulesIn(const ScratchFolder& folder)
    {
        return rulesOf(surveyOf(loadSkills({folder.path()})).rows.at(0));
    }

    static QByteArray prose(int sentences)
    {
        QByteArray text;
        for (int at = 0; at < sentences; ++at)
            text += "Parcel " + QByteArray::number(at) + " goes on the shelf beside the door of the sorting room. ";
        return text + '\n';
    }

private slots:
    void metadata_data()
    {
        QTest::addColumn<QString>("frontmatter");
        QTest::addColumn<QStringList>("expected");
        const QString sound = "description: Sorts the post. Use when letters arrive.";
        const auto row = [](const char* name, const QString& frontmatter, const QStringList& expected) {
            QTest::newRow(name) << frontmatter << expected;
        };
        row("sound", "name: post\n" + sound, {});
        row("inline list", "name: post\nallowed-tools: [Read, Grep]\nmetadata: {}\n" + sound, {});
        row("no name", sound, {"name-missing:1"});
        row("capitals", "name: Post_Room\n" + sound, {"name-folder:2", "name-format:2"});
        row("64 letters", "name: " + QString(64, 'a') + '\n' + sound, {"name-folder:2"});
        row("65 letters", "name: " + QString(65, 'a') + '\n' + sound, {"name-folder:2", "name-length:2"});
        row("reserved", "name: claude-post\n" + sound, {"name-folder:2", "name-reserved:2"});
        row("no description", "name: post", {"description-missing:1"});
        row("1024 Chinese characters", "name: post\ndescription: 当" + QString(1023, u'信'), {});
        row("1025 of them", "name: post\ndescription: 当" + QString(1024, u'信'), {"description-length:3"});
        row("vague", "name: post\ndescription: Post helper", {"description-vague:3"});
        row("no occasion", "name: post\ndescription: Sorts the post into trays.", {"description-when:3"});
        row("no occasion, Chinese", "name: post\ndescription: 把信件分到各个格子里。", {"description-when:3"});
        row("occasion, Chinese", "name: post\ndescription: 分拣信件。收到信件时使用。", {});
        row("German", "name: post\ndescription: Sortiert die Post, wenn Briefe ankommen.", {});
        row("workflow", "name: post\n" + sound + " First weigh, then stamp, finally send.", {"description-workflow:3"});
        row("workflow, Chinese", "name: post\ndescription: 寄信时使用。首先称重，然后贴邮票，最后投递。",
            {"description-workflow:3"});
        row("examples", "name: post\n" + sound + QString(" \"sort it\",").repeated(7), {"description-examples:3"});
        row("extension", "name: post\n" + sound + "\ncontext: fork", {"extra-keys:4"});
        row("unquoted colon", "name: post\ndescription: Sorts the post. Use when: letters arrive.",
            {"frontmatter-yaml:3"});
        row("beyond repair", "name: post\n" + sound + "\nmetadata:\n  a: [1\n b: }", {"frontmatter-broken:6"});
    }

    void metadata()
    {
        QFETCH(QString, frontmatter);
        QFETCH(QStringList, expected);
        const ScratchFolder folder;
        folder.write("post/SKILL.md", ("---\n" + frontmatter + "\n---\nBe brief.\n").toUtf8());
        QCOMPARE(rulesIn(folder), expected);
    }

    void body_data()
    {
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QStringList>("expected");
        const auto row = [](const char* name, const QByteArray& body, const QStringList& expected) {
            QTest::newRow(name) << body << expected;
        };
        const QByteArray steps = "1. Open the portal.\n2. Click Reports.\n3. Download the file.\n";
        const QByteArray code = "```python\n" + QByteArray("total += 1\n").repeated(12) + "```\n";
        row("500 lines", QByteArray("a\n").repeated(500), {});
        row("501 lines", QByteArray("a\n").repeated(501), {"body-length:5"});
        row("many tokens", prose(600), {"body-length:5"});
        row("platforms", "## On Windows\n" + prose(40) + "## macOS 上\n" + prose(41), {"variants:5"});
        row("short platforms", "## Windows\nUse winget.\n## macOS\nUse brew.\n", {});
        row("said twice", prose(8) + '\n' + prose(8), {"duplicate-text:7"});
        row("fixed steps", steps, {"scriptable-steps:5"});
        row("fixed steps, Chinese", "1. 打开后台。\n2. 在搜索框中输入单号。\n3. 点击导出。\n", {"scriptable-steps:5"});
        row("fixed sentences", "Open the portal. Click Reports, then type the month. Download the file.\n",
            {"scriptable-steps:5"});
        row("judgement", "1. Open the log and decide what failed.\n2. Run it and explain why.\n3. Fix it.\n", {});
        row("judgement, Chinese", "1. 打开日志并判断原因。\n2. 运行并分析结果。\n3. 修复问题。\n", {});
        row("scripted already", "1. Run `a.py`.\n2. Run `b.py`.\n3. Run `c.py`.\n", {});
        row("pasted code", "Run this:\n" + code, {"pasted-code:7"});
        row("pasted code, Chinese", "执行以下代码：\n" + code, {"pasted-code:7"});
        row("example code", "For example, users run:\n" + code, {});
        row("broken link", "\nFor rates see [the table](rates.md#eu).\n", {"broken-link:6"});
        row("missing script", "Call `python scripts/weigh.py --all`.\n", {"missing-file:5"});
        row("not links", "[a](https://a.test/b.md) [b](#top) [c](url) [d]({name}.md) `references/<x>.md`\n", {});
        row("all in a fence", "````markdown\n" + steps + "[x](gone.md)\n## Windows\nRun this:\n" + code + "````\n", {});
    }

    void body()
    {
        QFETCH(QByteArray, body);
        QFETCH(QStringList, expected);
        const ScratchFolder folder;
        folder.write("post/SKILL.md", skillText("post", body));
        QCOMPARE(rulesIn(folder), expected);
    }

    void references()
    {
        const ScratchFolder folder;
        folder.write("post/SKILL.md",
                     skillText("post", "For parcels abroad, read `references/customs.md`.\n\n"
                                       "寄往国内时参见资费表.md。\n\n"
                                       "Pick the carrier's file from `carriers/`, and the `zone-*.md` of the place.\n\n"
                                       "## References\n- [bare.md](bare.md)\n"));
        folder.write("post/references/customs.md", "# Customs\nCodes are in codes.md.\n");
        for (const char* name : {"references/codes.md", "references/lost.md", "资费表.md", "carriers/rail.md",
                                 "zone-eu.md", "bare.md", "README.md", "LICENSE.txt"})
            folder.write(QString("post/") + name, "Text.\n");
        QCOMPARE(rulesIn(folder), (QStringList{"deep-chain:2", "orphan:1", "reference-when:12"}));
    }

    void textSharedBetweenSkills()
    {
        const ScratchFolder folder;
        folder.write("a/SKILL.md", skillText("a", prose(20)));
        folder.write("b/SKILL.md", skillText("b", "# B\n" + prose(20)));
        QCOMPARE(rulesOf(rowNamed(surveyOf(loadSkills({folder.path()})), "b")), QStringList{"duplicate-text:6"});
    }

    void publicSkills()
    {
        SKIP_WITHOUT_SHARED_DATA();
        const SkillSurvey survey = surveyOf(loadSkills({sharedData("skills")}));
        QCOMPARE(survey.rows.size(), 18);
        QCOMPARE(messagesOf(survey.library->notices), "");

        QStringList tooLong;
        QStringList scriptable;
        for (const SkillRow& row : survey.rows) {
            QVERIFY(row.listing > 0 && row.body > 0);
            if (rulesOf(row).join(' ').contains("body-length"))
                tooLong += row.name;
            if (rulesOf(row).join(' ').contains("scriptable-steps"))
                scriptable += row.name;
        }
        QVERIFY(tooLong.contains("claude-api"));
        QVERIFY(scriptable.contains("playwright-automation-fill-in-form"));
        QVERIFY(scriptable.contains("laravel-verification"));
        QVERIFY(!scriptable.contains("systematic-debugging"));

        // It shows dozens of commands, links and tool grants, all within fences.
        const SkillRow& teaching = rowNamed(survey, "command-development");
        QVERIFY(!rulesOf(teaching).join(' ').contains("broken-link"));
        for (const Capability& capability : teaching.capabilities)
            QVERIFY(capability.kind != CapabilityKind::InlineCommand && capability.kind != CapabilityKind::ToolGrant);
    }
};

TOKENSPOT_TEST(SkillChecksTest)

} // namespace tokenspot::test

#include "checks_test.moc"
