#include "tests/support/cli.h"
#include "tests/support/suite.h"
#include "tests/support/test_data.h"
#include "tests/views/window_driver.h"
#include "views/common/table_view.h"
#include "views/whatif/change_dialog.h"
#include "views/whatif/whatif_page.h"

#include <QComboBox>

namespace tokenspot::test {

class WhatIfPageTest : public QObject {
    Q_OBJECT

    static QString verdictIn(const WindowDriver& driver) { return driver.window.findChild<QLabel*>("verdict")->text(); }

    static QString verdictOf(const QString& run, const QStringList& options)
    {
        return runCli(QStringList{"whatif", sharedData(run), "--json"} + options).json()["verdict"].toString();
    }

private slots:
    void initTestCase() { SKIP_WITHOUT_SHARED_DATA(); }

    void followsTheStepsAndAgreesWithTheCommandLine()
    {
        const QString run = "recorded/shop-jeans";
        WindowDriver driver;
        driver.open({sharedData(run)});
        driver.showPage("what-if");
        QCOMPARE(verdictIn(driver), verdictOf(run, {"--script", "auto"}));
        QVERIFY(driver.clickText("As recorded"));
        QVERIFY(driver.visibleText().contains("9 → 9"));
        QVERIFY(driver.clickText("All script"));
        QVERIFY(driver.visibleText().contains("9 → 2"));
        QCOMPARE(verdictIn(driver), verdictOf(run, {"--script", "all"}));

        driver.find<WhatIfPage>()->checkAgainstRun(sharedData("recorded/shop-script"));
        driver.settle();
        QVERIFY(driver.visibleText().contains("within the range"));

        auto* steps = driver.find<TableView>("Steps");
        const QModelIndex first = steps->model()->index(0, 3);
        driver.click(steps->viewport(), steps->visualRect(first).center());
        QCOMPARE(steps->model()->index(0, 3).data().toString(), "Model");
        QVERIFY(driver.visibleText().contains("9 → 3"));
        driver.press(driver.find<QComboBox>("Run the script"), Qt::Key_Down);
        QVERIFY(driver.visibleText().contains("9 → 1"));
    }

    void addsSavesAndLoadsAChange()
    {
        const QString run = "recorded/shop-jeans";
        const ScratchFolder folder;
        WindowDriver driver;
        driver.open({sharedData(run)});
        driver.showPage("what-if");
        QVERIFY(driver.clickText("As recorded"));
        QVERIFY(driver.clickText("Add change"));
        auto* dialog = driver.find<ChangeDialog>();
        dialog->findChild<QComboBox*>()->setCurrentText("Cap tool results");
        dialog->accept();
        driver.settle();
        const QString capped = verdictOf(run, {"--cap-results", "5000"});
        QCOMPARE(verdictIn(driver), capped);

        auto* page = driver.find<WhatIfPage>();
        page->saveScenario(folder.path("scenario.json"));
        QCOMPARE(verdictOf(run, {"--scenario", folder.path("scenario.json")}), capped);
        QVERIFY(driver.clickText("All script"));
        page->loadScenario(folder.path("scenario.json"));
        driver.settle();
        QCOMPARE(verdictIn(driver), capped);

        page->loadScenario(folder.write("bad.json", "{\"changes\": [{\"kind\": \"model\", \"model\": \"nope\"}]}"));
        driver.settle();
        QVERIFY(driver.visibleText().contains("\"nope\" is unknown"));
        QCOMPARE(verdictIn(driver), capped);
    }

    void aStepLeadsToItsRequest()
    {
        WindowDriver driver;
        driver.open({sharedData("recorded/shop-jeans")});
        driver.showPage("what-if");
        RequestId opened;
        connect(driver.find<WhatIfPage>(), &Page::navigationRequested, this,
                [&](const Destination& destination) { opened = destination.request; });
        auto* steps = driver.find<TableView>("Steps");
        steps->setCurrentIndex(steps->model()->index(1, 1));
        driver.press(steps, Qt::Key_Return);
        QCOMPARE(opened.value, 1);
        QVERIFY(!driver.find<WhatIfPage>());
    }

    void opensTheChangeOfAFinding()
    {
        const QString run = "recorded/fanout-inherit";
        WindowDriver driver;
        driver.open({sharedData(run)});
        QVERIFY(driver.clickText("Try in What-if"));
        QCOMPARE(verdictIn(driver), verdictOf(run, {"--subagent-model", "file-scout=claude-sonnet-5-6"}));
    }

    void theCommandRefusesBadInput()
    {
        for (const QStringList& options : {QStringList{"--model", "nope"}, QStringList{"--cache-ttl", "2h"},
                                           QStringList{"--cap-results", "0"}, QStringList{"--scenario", "missing"}}) {
            const CliRun refused = runCli(QStringList{"whatif", sharedData("recorded/shop-jeans")} + options);
            QCOMPARE(refused.status, 2);
            QVERIFY(refused.output.isEmpty() && !refused.errors.isEmpty());
        }
    }
};

TOKENSPOT_TEST(WhatIfPageTest)

} // namespace tokenspot::test

#include "whatif_page_test.moc"
