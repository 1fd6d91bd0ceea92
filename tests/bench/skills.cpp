#include "model/skills/library.h"
#include "model/skills/tiles.h"
#include "tests/bench/benchmark.h"
#include "tests/support/test_data.h"

#include <QRandomGenerator>
#include <QTextStream>

namespace tokenspot::bench {
namespace {

constexpr int skillCount = 3000;
constexpr double skillsTargetSeconds = 3;

QByteArray madeUpSentence(QRandomGenerator& random)
{
    static const QByteArrayList words =
        QByteArray("the a report table before after each when invoice column total check with from user file keep "
                   "`--all` **never** month 账单 检查 region order")
            .split(' ');
    QByteArray sentence = "Read";
    for (int count = 8 + random.bounded(10); count > 0; --count)
        sentence += ' ' + words[random.bounded(words.size())];
    return sentence + ". ";
}

/// Each section has about 750 bytes: prose, a numbered list and a code fence.
QByteArray madeUpSections(int count, QRandomGenerator& random)
{
    QByteArray text;
    for (int section = 0; section < count; ++section) {
        text += "\n## Part " + QByteArray::number(section) + "\n\n";
        for (int sentence = 0; sentence < 4; ++sentence)
            text += madeUpSentence(random);
        text += "\n\n";
        for (int step = 1; step <= 3; ++step)
            text += QByteArray::number(step) + ". " + madeUpSentence(random) + '\n';
        text += "\n```bash\nreport --month 03 --out build/report.csv\nsort -t, -k2 build/report.csv | head\n"
                "curl -s https://reports.test/v1/status\n```\n";
    }
    return text;
}

qint64 writeSkills(const test::ScratchFolder& folder)
{
    QRandomGenerator random(1);
    qint64 bytes = 0;
    const auto write = [&](const QString& path, const QByteArray& content) {
        folder.write(path, content);
        bytes += content.size();
    };
    for (int number = 0; number < skillCount; ++number) {
        const QByteArray name = "skill-" + QByteArray::number(number);
        write(name + "/SKILL.md", "---\nname: " + name + "\ndescription: " + madeUpSentence(random) +
                                      "Use when asked.\nallowed-tools: [Read, Bash]\n---\n"
                                      "For the columns, read [the format](references/format.md).\n" +
                                      madeUpSections(10, random));
        write(name + "/references/format.md", madeUpSections(7, random));
        write(name + "/scripts/total.py", QByteArray("total = sum(row.amount for row in rows)\n").repeated(40));
    }
    return bytes;
}

bool benchmarkSkills(const QStringList& /*arguments*/)
{
    const test::ScratchFolder folder;
    const qint64 bytes = writeSkills(folder);
    const PriceBook prices = PriceBook::builtIn();
    std::size_t loaded = 0;
    const Timing timing = medianOf(5, [&] {
        const SkillSurvey survey =
            surveySkills(std::make_shared<const SkillLibrary>(loadSkills({folder.path()})), {}, prices);
        const SkillTiles tiles = tileSkills(survey, SkillLevel::All);
        loaded = tiles.breakdown->nodes[Breakdown::root].children.size();
    });
    QTextStream(stdout) << loaded << " skills, " << bytes / 1'000'000 << " MB: " << timing.wallSeconds << " s ("
                        << timing.cpuSeconds << " s of CPU); the target is " << skillsTargetSeconds << " s\n";
    return loaded == skillCount && timing.wallSeconds < skillsTargetSeconds;
}

[[maybe_unused]] const bool registeredSkills = registerBenchmark("skills", benchmarkSkills);

} // namespace
} // namespace tokenspot::bench
