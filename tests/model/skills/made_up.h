#pragma once

#include "model/skills/library.h"
#include "model/skills/survey.h"
#include "tests/support/test_data.h"

/// Synthetic skills for the tests.
namespace tokenspot::test {

/// A sound SKILL.md, whose body begins at line 5.
inline QByteArray skillText(const QByteArray& name, const QByteArray& body = "Keep the answer short.\n")
{
    return "---\nname: " + name + "\ndescription: Sorts the post. Use when letters arrive.\n---\n" + body;
}

inline SkillSurvey surveyOf(SkillLibrary library, const SurveyOptions& options = {},
                            const std::vector<LedgerPtr>& ledgers = {})
{
    return surveySkills(std::make_shared<const SkillLibrary>(std::move(library)), ledgers, PriceBook::builtIn(),
                        options);
}

inline const SkillRow& rowNamed(const SkillSurvey& survey, const QString& name)
{
    return survey.rows.at(findSkillRow(survey, name));
}

/// "rule:line" for each problem, in alphabetical order.
inline QStringList rulesOf(const SkillRow& row)
{
    QStringList rules;
    for (const Problem& problem : row.problems)
        rules += problem.rule + ':' + QString::number(problem.line);
    rules.sort();
    return rules;
}

inline QString messagesOf(const std::vector<Notice>& notices)
{
    QStringList messages;
    for (const Notice& notice : notices)
        messages += notice.message;
    return messages.join('\n');
}

} // namespace tokenspot::test
