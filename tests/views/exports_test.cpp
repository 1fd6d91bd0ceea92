#include "model/base/files.h"
#include "model/report/share/rendering.h"
#include "tests/support/suite.h"
#include "tests/support/test_data.h"
#include "views/common/job.h"
#include "views/timeline/timeline_chart.h"

#include <QAction>
#include <QFileDialog>
#include <QLineEdit>
#include <QTextDocument>

namespace tokenspot::test {

class ExportsTest : public QObject {
    Q_OBJECT

    static void saveThrough(QWidget& widget, const QString& entry, const QString& path)
    {
        for (QAction* action : widget.actions()) {
            if (action->text().contains(entry))
                action->trigger();
        }
        auto* dialog = widget.findChildren<QFileDialog*>().last();
        dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
        static_cast<QDialog*>(dialog)->accept();
        QTRY_VERIFY(!Job::anyRunning(widget));
    }

private slots:
    void aChartSavesAsPngAndSvg()
    {
        const ScratchFolder folder;
        auto timeline = std::make_shared<Timeline>(Timeline{.series = {{"<b>&", Category::Tools}}});
        timeline->add({.from = 0.5, .to = 1.5}, std::array<std::int64_t, 1>{1000});
        TimelineChart chart;
        chart.resize(400, 300);
        chart.setTimeline(timeline);

        saveThrough(chart, "PNG", folder.path("chart"));
        const QImage png(folder.path("chart.png"));
        QCOMPARE(png.size(), QSize(848, 648));
        QVERIFY(png.pixel(png.rect().center()) != png.pixel(0, 0));

        saveThrough(chart, "SVG", folder.path("chart"));
        QVERIFY(readTextFile(folder.path("chart.svg"), 1'000'000).contains("&lt;b&gt;&amp;"));
        QVERIFY(!QImage(folder.path("chart.svg")).isNull());
    }

    void aMarkdownReaderSeesNamesAsTheyAre()
    {
        for (const QString name : {"<img src=x>", "![a](b)", "a | b", "`c` *d* _e_ ~~f~~", "# g", "- h", "1. i", "&lt;",
                                   "j\\", "> k", "https://example.com", "www.example.com"}) {
            QTextDocument reader;
            reader.setMarkdown(renderMarkdown({.sections = {{.sentences = {name}, .table = {{{"Name"}}, {{name}}}}}}));
            QCOMPARE(reader.toPlainText().count(name), 2);
            QVERIFY2(!reader.toHtml().contains("<a "), qPrintable(name));
        }
    }
};

TOKENSPOT_TEST(ExportsTest)

} // namespace tokenspot::test

#include "exports_test.moc"
