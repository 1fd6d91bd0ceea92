#include "model/base/paths.h"
#include "model/base/tr.h"
#include "model/skills/checks/checks.h"
#include "model/skills/checks/wording.h"

#include <QDir>
#include <QMap>
#include <QSet>
#include <QUrl>

#include <algorithm>
#include <deque>
#include <set>

namespace tokenspot {
namespace {

bool continuesName(QChar character)
{
    return character.unicode() < 128 && (character.isLetterOrNumber() || character == '-' || character == '_');
}

/// Finds the documents that a text names. A file's name counts whatever stands before it, since skills write
/// "{lang}/README.md", and so does a folder named on its own. A missed mention would be a false orphan.
class MentionIndex {
public:
    explicit MentionIndex(const std::vector<OpenFile>& files)
    {
        for (std::size_t at = 0; at < files.size(); ++at) {
            if (files[at].content != FileContent::Document)
                continue;
            const QStringList parts = files[at].name.split('/');
            add(parts.last(), at);
            add(QString::fromUtf8(QUrl::toPercentEncoding(parts.last())), at);
            for (const QString& folder : parts.first(parts.size() - 1))
                add(folder + '/', at);
        }
    }

    std::set<std::size_t> mentionedIn(const QString& text) const
    {
        static const QRegularExpression ending(R"(\.(?:mdx?|markdown|txt|rst)(?![\w-])|/(?![\p{L}\p{N}]))",
                                               QRegularExpression::CaseInsensitiveOption);
        if (m_files.isEmpty())
            return {};
        QSet<QString> names;
        for (const QRegularExpressionMatch& match : ending.globalMatch(text)) {
            collectNamesEndingAt(text, match.capturedEnd(), names);
            collectNamesByPattern(text, match, names);
        }
        std::set<std::size_t> files;
        for (const QString& name : std::as_const(names)) {
            const QList<std::size_t> named = m_files.values(name);
            files.insert(named.begin(), named.end());
        }
        return files;
    }

private:
    void add(const QString& name, std::size_t file)
    {
        m_files.insert(name.toLower(), file);
        m_lengths.insert(name.size());
    }

    void collectNamesEndingAt(const QString& text, qsizetype end, QSet<QString>& names) const
    {
        for (const qsizetype length : m_lengths) {
            if (length > end || (length < end && continuesName(text[end - length - 1])))
                continue;
            if (const QString name = text.mid(end - length, length).toLower(); m_files.contains(name))
                names.insert(name);
        }
    }

    /// "guide-*.md" names every file that begins and ends so.
    void collectNamesByPattern(const QString& text, const QRegularExpressionMatch& ending, QSet<QString>& names) const
    {
        static const QRegularExpression pattern(R"(([\w-]{2,}+)(?:\*|\{\w+\}|<\w+>)\z)");
        const QStringView before = QStringView(text).first(ending.capturedStart()).right(80);
        if (before.isEmpty() || continuesName(before.back()))
            return;
        const QString start = pattern.match(before.toString()).captured(1).toLower();
        if (start.isEmpty())
            return;
        for (auto file = m_files.lowerBound(start); file != m_files.end() && file.key().startsWith(start); ++file) {
            if (file.key().endsWith(ending.capturedView()))
                names.insert(file.key());
        }
    }

    QMultiMap<QString, std::size_t> m_files;
    std::set<qsizetype> m_lengths;
};

/// Documents that are written for people, or are material for the output.
bool isNotForReading(const QString& name)
{
    static const QRegularExpression pattern(
        R"(^(?:readme|changelog|contributing|security|third.party|requirements|code.of.conduct)[^/]*$)"
        R"(|(?:^|/)(?:assets|templates?|tests?|evals?|fixtures|scripts|\.[^/]+)/)",
        QRegularExpression::CaseInsensitiveOption);
    return name.contains(pattern);
}

/// For each file, the first file on a shortest way from SKILL.md that names it.
std::vector<const OpenFile*> findReferrers(const OpenSkill& skill, const MentionIndex& index)
{
    std::vector<const OpenFile*> referrers(skill.files.size());
    std::deque<const OpenFile*> queue{&skill.main};
    for (const OpenFile& file : skill.files) {
        if (file.content == FileContent::Script || file.content == FileContent::Data)
            queue.push_back(&file);
    }
    for (; !queue.empty(); queue.pop_front()) {
        for (const std::size_t at : index.mentionedIn(queue.front()->text)) {
            if (referrers[at])
                continue;
            referrers[at] = queue.front();
            queue.push_back(&skill.files[at]);
        }
    }
    return referrers;
}

void checkReach(const OpenSkill& skill, const MentionIndex& index, Problems& problems)
{
    const std::vector<const OpenFile*> referrers = findReferrers(skill, index);
    for (std::size_t at = 0; at < skill.files.size(); ++at) {
        const OpenFile& file = skill.files[at];
        const OpenFile* referrer = referrers[at];
        if (file.content != FileContent::Document || isNotForReading(file.name))
            continue;
        if (!referrer) {
            problems.push_back(
                {"orphan", Severity::Note,
                 Tr::tr("Nothing leads from SKILL.md to %1, so the model is unlikely to read it.").arg(file.name),
                 Tr::tr("Say in SKILL.md when to read it, or remove it."), file.path, 1, file.size});
        } else if (referrer != &skill.main && referrer->content == FileContent::Document) {
            const qsizetype offset = referrer->text.indexOf(file.name.section('/', -1));
            problems.push_back(
                {"deep-chain", Severity::Note,
                 Tr::tr("%1 is reached only through %2, which has to be read first.").arg(file.name, referrer->name),
                 Tr::tr("Name it in SKILL.md, so that references stay one level deep."), referrer->path,
                 1 + static_cast<int>(referrer->text.left(std::max<qsizetype>(offset, 0)).count('\n')),
                 referrer->size});
        }
    }
}

bool saysMoreThanPaths(const QString& text)
{
    static const QRegularExpression paths(R"((?<![\w./-])[\w./-]+\.(?:md|mdx|markdown|txt|rst)\b)");
    static const QRegularExpression filler =
        cue("see|read|also|refer|to|for|the|and|in|more|details?|information|info|additional|further|reading|related|"
            "other|files?|references?|resources?|docs?|documentation|links?|here|please|bundled",
            "参见|详见|参考|参阅|另见|阅读|请|见|更多|详情|资料|文档|文件|资源|相关|其他|信息|和");
    static const QRegularExpression letters(R"(\p{L}{2})");
    return QString(text).remove(paths).remove(filler).contains(letters);
}

void checkGuidance(const OpenSkill& skill, const MentionIndex& index, Problems& problems)
{
    const Markdown& body = skill.main.markdown;
    std::map<std::size_t, int> bareAt;
    std::set<std::size_t> explained;
    bool listIsIntroduced = false;
    for (std::size_t at = 0; at < body.blocks().size(); ++at) {
        const MarkdownBlock& block = body.blocks()[at];
        QString named = block.text;
        for (const MarkdownSpan& span : block.spans)
            named += ' ' + span.text;
        if (block.listDepth == 0)
            listIsIntroduced = block.isProse() && (block.text.endsWith(':') || block.text.endsWith(u'：')) &&
                               saysMoreThanPaths(block.text);
        const std::set<std::size_t> files = index.mentionedIn(named);
        if (files.empty())
            continue;
        const bool underTopic =
            block.heading >= 0 && body.blocks()[block.heading].level > 1 && saysMoreThanPaths(body.headingAbove(at));
        if (!block.isProse() || block.listDepth > 1 || underTopic || listIsIntroduced || saysMoreThanPaths(block.text))
            explained.insert(files.begin(), files.end());
        for (const std::size_t file : files)
            bareAt.try_emplace(file, block.line);
    }
    for (const auto& [file, line] : bareAt) {
        if (!explained.contains(file))
            problems.push_back({"reference-when", Severity::Warning,
                                Tr::tr("%1 is named with no word on when to read it.").arg(skill.files[file].name),
                                Tr::tr("Add the occasion, or the model reads it every time or never."), skill.main.path,
                                line, skill.files[file].size});
    }
}

/// The relative path that a link or a code span names. None for addresses, patterns and placeholders.
QString namedPath(const MarkdownSpan& span)
{
    static const QRegularExpression plainPath(R"(\A(?![/~]|www\.|path/to/)[^:*?<>{}\[\]$|"\\]+\.[A-Za-z]\w{0,7}\z)");
    static const QRegularExpression bundled(
        R"(\A(?:(?:python3?|bash|sh|node|uv run) )?(?:\./)?((?:references?|scripts|assets)/\S+))");
    const QString path = span.kind == MarkdownSpan::Kind::Link
                             ? QUrl::fromPercentEncoding(span.text.section('#', 0, 0).toUtf8())
                             : bundled.match(span.text).captured(1);
    return !path.isEmpty() && path.contains(plainPath) ? path : QString();
}

/// Authors write paths from the file, from the skill's folder or from the top of their repository.
bool isMissing(const QString& path, const OpenFile& file, const QString& root)
{
    for (QString base = QFileInfo(file.path).path(); isWithin(base, root); base = base.section('/', 0, -2)) {
        const QString target = QDir::cleanPath(base + '/' + path);
        if (!isWithin(target, root) || QFileInfo::exists(target))
            return false;
    }
    return true;
}

void checkLinks(const OpenSkill& skill, const OpenFile& file, Problems& problems)
{
    const bool isMain = &file == &skill.main;
    QSet<QString> seen;
    for (const MarkdownBlock& block : file.markdown.blocks()) {
        for (const MarkdownSpan& span : block.spans) {
            const bool isLink = span.kind == MarkdownSpan::Kind::Link;
            const QString path = isLink || isMain ? namedPath(span) : QString();
            if (path.isEmpty() || seen.contains(path) || (!isLink && introducesExample(block.text)))
                continue;
            seen.insert(path);
            if (!isMissing(path, file, skill.folder.root))
                continue;
            if (isLink || path.startsWith("reference"))
                problems.push_back(
                    {"broken-link", Severity::Warning, Tr::tr("%1 does not exist.").arg(path),
                     Tr::tr("Add the file or correct the path; the model spends requests looking for it."), file.path,
                     span.line});
            else
                problems.push_back(
                    {"missing-file", Severity::Note, Tr::tr("%1 is named but does not come with the skill.").arg(path),
                     Tr::tr("Add the file, unless it belongs to the user's project."), file.path, span.line});
        }
    }
}

} // namespace

void checkReferences(const OpenSkill& skill, Problems& problems)
{
    if (skill.folder.path.isEmpty())
        return;
    checkLinks(skill, skill.main, problems);
    for (const OpenFile& file : skill.files) {
        if (file.content == FileContent::Document && !isNotForReading(file.name))
            checkLinks(skill, file, problems);
    }
    const MentionIndex index(skill.files);
    checkReach(skill, index, problems);
    checkGuidance(skill, index, problems);
}

} // namespace tokenspot
