#include "model/import/load.h"
#include "model/skills/slimming.h"
#include "tests/model/skills/made_up.h"
#include "tests/support/suite.h"

namespace tokenspot::test {

class SkillSlimmingTest : public QObject {
    Q_OBJECT

    const PriceBook m_prices = PriceBook::builtIn();

    static SkillSurvey surveyOfBody(const QByteArray& body, const QString& model = "claude-sonnet-4-6")
    {
        const ScratchFolder folder;
        folder.write("post/SKILL.md", skillText("post", body));
        return surveyOf(loadSkills({folder.path()}), {.model = model});
    }

    static QByteArray twoEqualHalves()
    {
        const QByteArray quarter = QByteArray("Weigh each parcel before it is stamped.\n").repeated(200);
        return "## One\n" + quarter + "### Detail\n" + quarter + "## Two\n" + quarter + quarter;
    }

private slots:
    void aTriggerIsWrittenOnceAndReadNineTimes()
    {
        const SkillSurvey survey = surveyOfBody(twoEqualHalves());
        const SkillProjection projection = projectSkill(survey, 0, {}, m_prices);
        QCOMPARE(projection.trigger->before, survey.rows[0].body * (3750 + 9 * 300));
        QCOMPARE(projection.trigger->after, projection.trigger->before);
        QVERIFY(!projection.history && !projection.steps);
        QVERIFY(!projectSkill(surveyOfBody("Text.", "no-such-model"), 0, {}, m_prices).trigger);
    }

    void aSectionLeavesWithItsSubsections()
    {
        const SkillSurvey survey = surveyOfBody(twoEqualHalves());
        const auto shareOfTrigger = [&](SectionFate fate) {
            SkillChanges changes;
            changes.setFate(*survey.rows[0].skill, 0, fate);
            const SkillProjection projection = projectSkill(survey, 0, changes, m_prices);
            return shareOf(projection.trigger->after, projection.trigger->before);
        };
        QVERIFY(std::abs(shareOfTrigger(SectionFate::Scripted) - 0.5) < 0.01);
        // A quarter of the triggers read the moved half after all.
        QVERIFY(std::abs(shareOfTrigger(SectionFate::Moved) - 0.625) < 0.01);
    }

    void fixedStepsBecomeOneCall()
    {
        const SkillSurvey survey =
            surveyOfBody("1. Open the portal.\n2. Click Reports.\n3. Click Export.\n4. Summarize it.\n");
        const auto [before, after] = projectSteps(survey, 0, m_prices).value().run;
        // Loading the skill, the steps and the answer.
        QCOMPARE(before.requests, 1 + 4 + 1);
        QCOMPARE(after.requests, 1 + 2 + 1);
        QVERIFY(after.cost < before.cost);
    }

    void overARecordedRun()
    {
        SKIP_WITHOUT_SHARED_DATA();
        const QString run = sharedData("recorded/project-skill");
        const SkillSurvey survey =
            surveyOf(loadSkills({run}), {}, buildLedgers(loadSessions(run + "/claude/projects").sessions, m_prices));
        const int idle = findSkillRow(survey, "db-migrate");
        const auto historyWith = [&](const SkillChanges& changes) {
            return projectSkill(survey, idle, changes, m_prices).history.value();
        };
        const NanoUsd recorded = survey.rows[idle].use.listing.cost;
        QCOMPARE(historyWith({}).after, recorded);
        QVERIFY(historyWith({.isDisabled = true}).after < recorded / 100);
        // Its description has about 460 characters.
        const double shortened = shareOf(historyWith({.descriptionCharacters = 80}).after, recorded);
        QVERIFY(shortened > 0.1 && shortened < 0.3);
    }
};

TOKENSPOT_TEST(SkillSlimmingTest)

} // namespace tokenspot::test

#include "slimming_test.moc"
