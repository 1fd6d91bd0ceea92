#include "model/report/text_table.h"
#include "tests/support/suite.h"

namespace tokenspot::test {

class TextTableTest : public QObject {
    Q_OBJECT

private slots:
    void columnsLineUpInCells()
    {
        TextTable table({{"Name", TextTable::Align::Left, 6}, {"N", TextTable::Align::Right}});
        table.addRow({"中文", "100"});
        table.addRow({"很长的名字", "2"});
        QCOMPARE(table.toString(), QString("Name     N\n中文   100\n很长…    2\n"));
    }

    void controlCharactersAreTakenOut()
    {
        QCOMPARE(printable(QString("a\x1B[2J\r\nb") + QChar(0x9B) + 'c' + QChar(0x202E)), "a [2J b c ");
        QVERIFY(!printable(QChar(0xD83D) + QString("\x1B")).contains('\x1B'));
    }

    void chineseWrapsWithoutSpaces()
    {
        QCOMPARE(paragraph(QString("字").repeated(50), 4), "    " + QString("字").repeated(48) + "\n    字字\n");
    }
};

TOKENSPOT_TEST(TextTableTest)

} // namespace tokenspot::test

#include "text_table_test.moc"
