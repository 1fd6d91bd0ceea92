#include "model/base/apportion.h"
#include "model/base/failure.h"
#include "model/base/files.h"
#include "model/base/numbers.h"
#include "model/base/tr.h"
#include "tests/support/suite.h"
#include "tests/support/test_data.h"

namespace tokenspot::test {

class BaseTest : public QObject {
    Q_OBJECT

private slots:
    void sharesAddUpExactly()
    {
        using Shares = std::vector<std::int64_t>;
        QCOMPARE(apportion(100, std::vector{1.0, 1.0, 1.0}), (Shares{33, 34, 33}));
        QCOMPARE(apportion(10, std::vector{0.0, 4.0, 1.0}), (Shares{0, 8, 2}));
        QCOMPARE(apportion(4, std::vector{0.0, 0.0}), (Shares{2, 2}));
    }

    void textIsTheSameInEveryEncoding()
    {
        const ScratchFolder folder;
        QCOMPARE(readTextFile(folder.write("bom", "\xEF\xBB\xBF\xE4\xB8\xAD\r\nb"), 100), QString("中\nb"));
        QCOMPARE(readTextFile(folder.write("utf16", QByteArray("\xFF\xFE\x2D\x4E\n\0b\0", 8)), 100), QString("中\nb"));
    }

    void filesPastTheLimitAreRefused()
    {
        const ScratchFolder folder;
        QVERIFY_THROWS_EXCEPTION(Failure, readTextFile(folder.write("large", "12345"), 4));
        QVERIFY_THROWS_EXCEPTION(Failure, readTextFile(folder.path("missing"), 4));
    }

    void numbersAreShort()
    {
        QCOMPARE(formatTokens(999), "999");
        QCOMPARE(formatTokens(30'140), "30.1k");
        QCOMPARE(formatTokens(171'400), "171k");
        QCOMPARE(formatTokens(999'700), "1M");
        QCOMPARE(formatTokens(-3'200'000), "−3.2M");
        QCOMPARE(formatMoney(520'000'000), "$0.52");
        QCOMPARE(formatMoney(4'200'000), "$0.0042");
        QCOMPARE(formatMoney(20), "<$0.0001");
        QCOMPARE(formatMoney(0), "$0.00");
        QCOMPARE(formatDuration(725'000), "12 min");
    }

    void englishPluralsFollowTheCount()
    {
        const char* const sentence = "%n file(s)";
        QCOMPARE(Tr::tr(sentence, nullptr, 1), "1 file");
        QCOMPARE(Tr::tr(sentence, nullptr, 2), "2 files");
    }
};

TOKENSPOT_TEST(BaseTest)

} // namespace tokenspot::test

#include "base_test.moc"
