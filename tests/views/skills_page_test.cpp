#include "tests/support/suite.h"
#include "tests/support/test_data.h"
#include "tests/views/window_driver.h"
#include "views/common/page.h"
#include "views/common/table_view.h"
#include "views/skills/skills_page.h"
#include "views/treemap/treemap.h"

#include <QSignalSpy>
#include <QTabBar>
#include <QTreeWidget>

namespace tokenspot::test {

class SkillsPageTest : public QObject {
    Q_OBJECT

    static QModelIndex rowOf(const QTreeView* table, const QString& name)
    {
        return table->model()->match(table->model()->index(0, 0), Qt::DisplayRole, name, 1, Qt::MatchExactly).value(0);
    }

    static void chooseInExample(WindowDriver& driver, const QString& skill)
    {
        driver.open({":/examples/skills"});
        driver.showPage("skills");
        auto* table = driver.find<TableView>("Skills");
        table->scrollTo(rowOf(table, skill));
        driver.click(table->viewport(), table->visualRect(rowOf(table, skill)).center());
    }

private slots:
    void aFolderOfSkillsOpensOnItsPage()
    {
        const ScratchFolder folder;
        folder.write("post/SKILL.md", "No frontmatter.\n");
        WindowDriver driver;
        driver.open({folder.path()});
        QVERIFY2(driver.visibleText().contains("There is no frontmatter"), qPrintable(driver.visibleText()));
    }

    void answersWhichSkillsNeverFire()
    {
        WindowDriver driver;
        chooseInExample(driver, "expense-report");
        QVERIFY2(driver.visibleText().contains("1 of 4 fired in 1 session"), qPrintable(driver.visibleText()));
        QCOMPARE(rowOf(driver.find<TableView>("Skills"), "release-notes").siblingAtColumn(5).data(), "never fired");

        QVERIFY(driver.clickText("Files"));
        const auto* files = driver.find<TableView>("Files of the skill");
        QCOMPARE(rowOf(files, "references/layout.md").siblingAtColumn(1).data(), "read 1 time");
        QCOMPARE(rowOf(files, "references/currencies.md").siblingAtColumn(1).data(), "unread");
    }

    void reviewLeadsToTheLine()
    {
        WindowDriver driver;
        chooseInExample(driver, "quick-deploy");
        QVERIFY(driver.visibleText().contains("Comes with: Hooks"));
        QVERIFY(driver.clickText("Review"));
        QVERIFY(driver.visibleText().contains("git branch --show-current"));
        const QSignalSpy requests(driver.find<SkillsPage>(), &Page::fileRequested);
        QVERIFY(driver.clickText("Show ›"));
        QCOMPARE(requests.value(0), (QVariantList{":/examples/skills/quick-deploy/SKILL.md", 9}));
    }

    void aTileChoosesItsSkill()
    {
        WindowDriver driver;
        chooseInExample(driver, "quick-deploy");
        auto* treemap = driver.find<Treemap>();
        driver.click(treemap, treemap->rectOf(treemap->breakdown().nodes[Breakdown::root].children.front()).center());
        QCOMPARE(driver.find<TableView>("Skills")->currentIndex().siblingAtColumn(0).data(), "expense-report");
    }

    void leadsToItsSessionAndBack()
    {
        WindowDriver driver;
        chooseInExample(driver, "expense-report");
        QVERIFY(driver.clickText("Sessions"));
        QVERIFY(driver.clickText("Show in Session"));
        QVERIFY(!driver.find<SkillsPage>());

        driver.showPage("skills");
        QVERIFY(driver.clickText("All skills"));
        driver.showPage("session");
        QVERIFY(driver.clickText("Show Skill"));
        QCOMPARE(driver.find<TableView>("Skills")->currentIndex().siblingAtColumn(0).data(), "expense-report");
    }

    void movingASectionIsProjected()
    {
        WindowDriver driver;
        chooseInExample(driver, "expense-report");
        auto* tabs = driver.find<QTabBar>("Details");
        driver.click(tabs, tabs->tabRect(tabs->count() - 1).center());
        QVERIFY(!driver.visibleText().contains("→"));
        auto* sections = driver.find<QTreeWidget>("Sections");
        sections->setCurrentItem(sections->findItems("Closing the year", Qt::MatchEndsWith).value(0), 2);
        driver.press(sections, Qt::Key_Space);
        // The body, a trigger and the open session.
        QCOMPARE(driver.visibleText().count("→"), 3);
    }
};

TOKENSPOT_TEST(SkillsPageTest)

} // namespace tokenspot::test

#include "skills_page_test.moc"
