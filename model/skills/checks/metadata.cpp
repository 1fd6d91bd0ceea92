#include "model/base/joining.h"
#include "model/base/tr.h"
#include "model/pricing/estimator.h"
#include "model/skills/checks/checks.h"
#include "model/skills/checks/wording.h"

#include <QFileInfo>

namespace tokenspot {
namespace {

constexpr qsizetype longestName = 64;
constexpr qsizetype longestDescription = 1024;
constexpr qsizetype mostQuotedPhrases = 6;

qsizetype characterCount(const QString& text)
{
    return text.toUcs4().size();
}

QStringList matchesOf(const QRegularExpression& pattern, const QString& text)
{
    QStringList matches;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text))
        matches += match.captured();
    return matches;
}

bool isEnglishOrChinese(const QString& text)
{
    static const QRegularExpression otherLetters(R"((?![a-zA-Z\p{Han}])\p{L})");
    static const QRegularExpression common = cue("the|and|for|with|from|to|of|using|into|this|that|your", R"(\p{Han})");
    return text.contains(common) && !text.contains(otherLetters);
}

bool saysWhen(const QString& description)
{
    static const QRegularExpression words =
        cue("when|whenever|if|before|after|during|while|trigger\\w*|invoke\\w*|activate\\w*|"
            "(?:use|used|useful|ideal|best|apply|applies)\\b(?: \\w+){0,3} (?:for|to|on|in|with)|asks?|asked|requests",
            "时|当|用于|适用|适合|触发|如果|需要|场景|之前|之后|用户");
    return description.contains(words);
}

bool spellsOutWorkflow(const QString& description)
{
    static const QRegularExpression numbers(R"((?<![\w.])(?:[Ss]tep \d|\d[.)](?= )|\d、)|第.步)");
    static const QRegularExpression arrows("→|->");
    static const QRegularExpression order = cue("first|then|next,|finally|after that", "首先|然后|接着|最后");
    return matchesOf(numbers, description).size() >= 3 || matchesOf(arrows, description).size() >= 3 ||
           matchesOf(order, description).size() >= 3;
}

class MetadataCheck {
public:
    MetadataCheck(const OpenSkill& skill, Problems& problems)
        : m_skill(skill), m_frontmatter(skill.frontmatter), m_problems(problems)
    {
    }

    void run()
    {
        checkSyntax();
        // A command is named by its file and needs no metadata.
        if (m_skill.folder.path.isEmpty())
            return;
        if (m_skill.main.name != "SKILL.md")
            add("file-name", Severity::Note, 1, Tr::tr("Codex and Gemini CLI do not find %1.").arg(m_skill.main.name),
                Tr::tr("Rename it to SKILL.md."));
        if (m_frontmatter.state == FrontmatterState::Missing)
            return;
        checkName();
        checkDescription();
        checkKeys();
    }

private:
    void add(const char* rule, Severity severity, int line, const QString& message, const QString& remedy,
             const QString& textAtStake = {})
    {
        m_problems.push_back(
            {rule, severity, message, remedy, m_skill.main.path, line, estimateTokens(textAtStake.toStdString())});
    }

    void checkSyntax()
    {
        const int line = m_frontmatter.errorLine;
        const FrontmatterState state = m_frontmatter.state;
        if (state == FrontmatterState::Missing && !m_skill.folder.path.isEmpty())
            add("frontmatter-missing", Severity::Error, 1,
                Tr::tr("There is no frontmatter, so no name and no description. Claude Code lists the first paragraph; "
                       "Codex and Gemini CLI skip the skill."),
                Tr::tr("Start the file with a name and a description between two lines of ---."));
        else if (state == FrontmatterState::Repaired)
            add("frontmatter-yaml", Severity::Note, line,
                Tr::tr("The frontmatter is not valid YAML. Current clients load it, but older ones and validators "
                       "do not."),
                Tr::tr("Put the value in quotes."));
        else if (state == FrontmatterState::Broken || state == FrontmatterState::Oversized)
            add("frontmatter-broken", Severity::Error, line,
                Tr::tr("The frontmatter cannot be read as YAML, so clients lose its keys or skip the skill: %1")
                    .arg(m_frontmatter.error),
                Tr::tr("Write it as plain lines of keys and values."));
    }

    void checkName()
    {
        static const QRegularExpression wellFormed(R"(\A[a-z0-9]+(?:-[a-z0-9]+)*\z)");
        static const QRegularExpression reserved("anthropic|claude", QRegularExpression::CaseInsensitiveOption);
        const QString folder = QFileInfo(m_skill.folder.path).fileName();
        const YamlField* field = m_frontmatter.find(u"name");
        if (!field || field->value.isEmpty()) {
            add("name-missing", Severity::Note, 1,
                Tr::tr("There is no name. Claude Code takes the folder's; other clients need one."),
                Tr::tr("Add “name: %1”.").arg(folder));
            return;
        }
        const QString& name = field->value;
        if (characterCount(name) > longestName)
            add("name-length", Severity::Warning, field->line,
                Tr::tr("The name has %L1 characters; the limit is %L2.").arg(characterCount(name)).arg(longestName),
                Tr::tr("Shorten the name."), name);
        else if (!name.contains(wellFormed))
            add("name-format", Severity::Note, field->line,
                Tr::tr("The name “%1” has more than lower-case letters, digits and single inner hyphens.").arg(name),
                Tr::tr("Rename it, so that every client and upload accepts it."));
        if (name != folder)
            add("name-folder", Severity::Note, field->line,
                Tr::tr("The name “%1” differs from its folder, “%2”.").arg(name.left(longestName), folder),
                Tr::tr("Give both the same name, as the specification asks."));
        if (const QRegularExpressionMatch word = reserved.match(name); word.hasMatch())
            add("name-reserved", Severity::Note, field->line,
                Tr::tr("Anthropic's hosted platform refuses names that contain “%1”.").arg(word.captured()),
                Tr::tr("Rename the skill before you upload it."));
    }

    void checkDescription()
    {
        const YamlField* field = m_frontmatter.find(u"description");
        if (!field || field->value.isEmpty()) {
            add("description-missing", Severity::Error, field ? field->line : 1,
                Tr::tr("There is no description. Claude Code lists the first paragraph; other clients skip the skill."),
                Tr::tr("Say in a sentence or two what the skill does and when to use it."));
            return;
        }
        if (const qsizetype length = characterCount(field->value); length > longestDescription)
            add("description-length", Severity::Warning, field->line,
                Tr::tr("The description has %L1 characters; the limit is %L2.").arg(length).arg(longestDescription),
                Tr::tr("Keep what it does and when to use it, and move the rest to the body."), field->value);
        // The model never sees the description of a skill that only the user starts.
        if (!m_frontmatter.isOn(u"disable-model-invocation"))
            checkWording(field->value, field->line);
    }

    void checkWording(const QString& description, int line)
    {
        static const QRegularExpression word(R"(\p{Han}{1,2}|\p{Katakana}|\p{Hiragana}|\p{Thai}|[^\s\p{Han}]+)");
        static const QRegularExpression quoted(R"("[^"\n]{2,80}"|“[^”\n]{2,80}”|「[^」\n]{2,80}」)");
        if (matchesOf(word, description).size() < 4)
            add("description-vague", Severity::Note, line,
                Tr::tr("The description is too short to say what the skill does and when to use it."),
                Tr::tr("The model chooses a skill by this text alone: name the task and the occasion."));
        else if (isEnglishOrChinese(description) && !saysWhen(description) && !m_frontmatter.find(u"when_to_use"))
            add("description-when", Severity::Note, line,
                Tr::tr("The description says what the skill does, but not when to use it."),
                Tr::tr("The model chooses a skill by this text alone: add the occasion."));
        if (spellsOutWorkflow(description))
            add("description-workflow", Severity::Warning, line,
                Tr::tr("The description spells out steps, which are paid for in every request."),
                Tr::tr("Move the steps to the body."), description);
        if (const QStringList phrases = matchesOf(quoted, description); phrases.size() > mostQuotedPhrases)
            add("description-examples", Severity::Note, line,
                Tr::tr("The description quotes %n phrase(s), which are paid for in every request.", nullptr,
                       phrases.size()),
                Tr::tr("Keep two or three; the model matches by meaning."), phrases.mid(3).join(", "));
    }

    void checkKeys()
    {
        static const QStringList specified{"name",          "description", "license",
                                           "compatibility", "metadata",    "allowed-tools"};
        QStringList extra;
        int line = 0;
        for (const YamlField& field : m_frontmatter.fields) {
            if (specified.contains(field.keys.first()))
                continue;
            extra += field.keys.first();
            line = line == 0 ? field.line : line;
        }
        extra.removeDuplicates();
        if (!extra.isEmpty())
            add("extra-keys", Severity::Note, line,
                Tr::tr("Keys outside the specification: %1. Clients accept them; an upload to claude.ai does not.")
                    .arg(joinList(extra).left(200)),
                Tr::tr("Before an upload, remove them or move them below “metadata”."));
    }

    const OpenSkill& m_skill;
    const Frontmatter& m_frontmatter;
    Problems& m_problems;
};

} // namespace

void checkMetadata(const OpenSkill& skill, Problems& problems)
{
    MetadataCheck(skill, problems).run();
}

} // namespace tokenspot
