#include "tests/model/import_agents/checks.h"

#include <QStringEncoder>

namespace tokenspot::test::agents {

class OpenRouterTest : public QObject {
    Q_OBJECT

private:
    static QByteArray header()
    {
        return "generation_id,created_at,cost_total,tokens_prompt,tokens_completion,tokens_cached,model_permaslug,"
               "app_name,api_key_name\n";
    }

    static QByteArray row(int minute, const QByteArray& appAndKey)
    {
        return "gen-" + QByteArray::number(minute) + ',' + stamp(minute * 60).toUtf8() + ",0.01,9000,10,4000,a/b," +
               appAndKey + '\n';
    }

private slots:
    void aSpreadsheetsCopyReadsTheSame_data()
    {
        const QByteArray clean =
            header() + "gen-1790812800-x,2026-10-01 00:00:00.000,0.00044,7373,207,1000,a/b,cli,k\n";
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("clean") << clean;
        QTest::newRow("mark and CRLF") << "\xEF\xBB\xBF" + QByteArray(clean).replace("\n", "\r\n");
        QTest::newRow("title and empty rows") << "My bill\n,,\n" + clean + ",,,,,,,,\n\n";
        QTest::newRow("headings as words") << QByteArray(clean).replace("cost_total", "Cost Total");
        QTest::newRow("US") << header() +
                                   "gen-1790812800-x,10/1/2026 0:00,4.40E-04,\"7,373\",207,\"1,000\",a/b,cli,k\n";
        QTest::newRow("German") << header().replace(',', ';') +
                                       "gen-1790812800-x;00:00,0;0,00044 $;7.373;207;1.000;a/b;cli;k";
        QStringEncoder utf16(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom);
        QTest::newRow("Unicode text") << QByteArray(utf16(QString(clean).replace(',', '\t')));
    }

    void aSpreadsheetsCopyReadsTheSame()
    {
        QFETCH(QByteArray, text);
        const ScratchFolder folder;
        const Session session = onlySession(folder.write("activity.csv", text));
        QCOMPARE(session.requests.size(), 1U);
        QCOMPARE(session.requests.front().time, 1'790'812'800'000);
        QCOMPARE(session.requests.front().charge,
                 (Charge{"a/b", {.input = 6373, .cacheRead = 1000, .output = 207}, 440'000}));
        QVERIFY(session.notices.empty());
    }

    void rowsAreGroupedByKeyAppAndPauses()
    {
        const ScratchFolder folder;
        folder.write("a.csv", header() + row(90, "cli,k") + row(30, "cli,k") + row(3, "web,k") + row(2, "cli,j") +
                                  row(1, "cli,k"));
        QStringList runs;
        for (const LedgerPtr& ledger : ledgersOf(folder.path())) {
            runs += ledger->session->title + ' ' + QString::number(ledger->totals.cost);
            QVERIFY(ledger->cacheMisses.empty());
        }
        QCOMPARE(runs, (QStringList{"cli · k 10000000", "cli · k 20000000", "web · k 10000000", "cli · j 10000000"}));
    }

    void overlappingExportsAreChargedOnce()
    {
        const ScratchFolder folder;
        folder.write("a.csv", header() + row(1, "cli,k") + row(2, "cli,k"));
        folder.write("b.csv", header() + row(2, "cli,k") + row(3, "cli,k"));
        QCOMPARE(totalsOf(ledgersOf(folder.path())).cost, 30'000'000);
    }

    void whatCannotBeReadIsNamed()
    {
        const ScratchFolder folder;
        const QByteArray good = header() + row(1, "cli,k");
        QVERIFY(allNotices(folder.write("a.csv", good + row(2, "cli,k").replace("9000", "many"))).contains("“many”"));
        QVERIFY(allNotices(folder.write("a.csv", good + "x,01/02/2026,1,1,1,0,a/b,,\n")).contains("created_at"));
        QVERIFY(allNotices(folder.write("a.csv", good + "\"open")).contains("quotation mark"));
        QVERIFY(allNotices(folder.write("a.csv", QByteArray(good).replace("tokens_prompt", "x")))
                    .contains("tokens_prompt"));
        QVERIFY(allNotices(folder.write("a.csv", header())).contains("no request"));
    }
};

TOKENSPOT_TEST(OpenRouterTest)

} // namespace tokenspot::test::agents

#include "openrouter_test.moc"
