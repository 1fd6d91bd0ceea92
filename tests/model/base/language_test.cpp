#include "model/base/language.h"
#include "model/base/tr.h"
#include "tests/support/cli.h"
#include "tests/support/suite.h"
#include "tests/support/synthetic_transcript.h"
#include "tests/support/test_data.h"

#include <QFile>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QXmlStreamReader>

#include <algorithm>

namespace tokenspot::test {

class LanguageTest : public QObject {
    Q_OBJECT

    static QStringList placeholdersOf(const QString& text)
    {
        static const QRegularExpression placeholder("%L?[0-9n]|&(?=[A-Za-z])");
        QStringList found;
        for (const QRegularExpressionMatch& match : placeholder.globalMatch(text))
            found += match.captured();
        found.sort();
        return found;
    }

    /// Right for ASCII and Chinese, and independent of the table's own measure.
    static qsizetype cellsOf(const QString& line)
    {
        return line.size() + std::ranges::count_if(line, [](QChar letter) { return letter.unicode() >= 0x3000; });
    }

private slots:
    void everyTextIsTranslatedWithItsPlaceholders()
    {
        QFile file(projectFile("translations/tokenspot_zh_CN.ts"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        QXmlStreamReader xml(&file);
        QString source;
        int translations = 0;
        while (!xml.atEnd()) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (xml.name() == u"source")
                source = xml.readElementText();
            if (xml.name() != u"translation")
                continue;
            QVERIFY2(xml.attributes().value("type").isEmpty(), qPrintable("Unfinished: " + source));
            const QString text = xml.readElementText(QXmlStreamReader::IncludeChildElements).trimmed();
            QVERIFY2(!text.isEmpty(), qPrintable("Empty: " + source));
            QVERIFY2(placeholdersOf(text) == placeholdersOf(source), qPrintable("Other placeholders: " + source));
            ++translations;
        }
        QVERIFY(!xml.hasError());
        QVERIFY(translations > 0);
    }

    void theLanguageSwitchesBothWays()
    {
        const auto restore = qScopeGuard([locale = QLocale()] {
            applyLanguage(Language::English);
            QLocale::setDefault(locale);
        });
        applyLanguage(Language::Chinese);
        QCOMPARE(Tr::tr("%n skill(s)", nullptr, 2), QString("2 个技能"));
        applyLanguage(Language::English);
        QCOMPARE(Tr::tr("%n skill(s)", nullptr, 2), QString("2 skills"));
    }

    void theCommandLineFollowsTheSystemUnlessTold()
    {
        const QByteArray locale = qgetenv("LC_ALL");
        const auto restore = qScopeGuard([&] { qputenv("LC_ALL", locale); });
        qputenv("LC_ALL", "zh_CN.UTF-8");
#ifdef Q_OS_LINUX // Other systems keep the language elsewhere.
        QVERIFY(runCli({"--help"}).output.startsWith("用法："));
#endif
        QVERIFY(runCli({"--lang=en", "--help"}).output.startsWith("Usage:"));
        QVERIFY(runCli({"report", "--json", "--help"}).output.startsWith("Usage:"));
    }

    void anUnknownLanguageIsRefused()
    {
        const CliRun run = runCli({"report", "--lang", "fr"});
        QCOMPARE(run.status, 2);
        QVERIFY(run.errors.contains("en or zh_CN"));
    }

    void chineseColumnsAreAligned()
    {
        SyntheticTranscript transcript;
        transcript.model = "claude-sonnet-4-6";
        transcript.user("你好");
        transcript.reply("msg_1", {.input = 1000, .output = 100});
        const ScratchFolder folder;
        const CliRun run =
            runCli({"history", folder.write("a.jsonl", transcript.bytes()), "--by", "model", "--lang", "zh_CN"});
        QCOMPARE(run.status, 0);
        const QStringList rows = run.output.section("\n\n", 1, 1).split('\n');
        QCOMPARE(rows.size(), 3);
        QVERIFY(rows[0].startsWith("模型"));
        QVERIFY(rows[1].startsWith(transcript.model));
        QVERIFY(rows[2].startsWith("合计"));
        QCOMPARE(cellsOf(rows[0]), rows[1].size()); // The last column is aligned right.
        QCOMPARE(cellsOf(rows[2]), rows[1].size());
    }
};

TOKENSPOT_TEST(LanguageTest)

} // namespace tokenspot::test

#include "language_test.moc"
