#include "model/pricing/model_names.h"

#include <QRegularExpression>

namespace tokenspot {
namespace {

/// A way in which a platform dresses up a model's key, and how to undo it.
struct Decoration {
    QRegularExpression pattern;
    const char* replacement = "";
    bool Spelling::* meaning = nullptr;
};

/// Outermost first.
const std::vector<Decoration>& decorations()
{
    using Pattern = QRegularExpression;
    static const std::vector<Decoration> all{
        {Pattern(R"(\[1m\]$)"), "", &Spelling::millionWindow},
        {Pattern(":batch$"), "", &Spelling::batch},
        {Pattern(":(tee|thinking|nitro|floor|beta)$")},
        {Pattern("^(us-gov|us|eu|au|jp|in|apac)-(?=anthropic-)"), "", &Spelling::regional},
        {Pattern(R"(^(?:global-)?anthropic-(claude-.+?)(-v\d+(:\d+)?)?$)"), R"(\1)"},
        {Pattern(R"([-@]20\d\d(\d{4}|-\d\d-\d\d)$|@default$)")},
        // OpenRouter's dated slugs put the version first.
        {Pattern(R"(^claude-([4-9](?:-\d)?)-([a-z]+)$)"), R"(claude-\2-\1)"},
    };
    return all;
}

void addUndecorated(Spelling spelling, std::vector<Spelling>& spellings)
{
    spellings.push_back(spelling);
    for (const Decoration& decoration : decorations()) {
        if (!spelling.key.contains(decoration.pattern))
            continue;
        spelling.key.replace(decoration.pattern, decoration.replacement);
        if (decoration.meaning)
            spelling.*decoration.meaning = true;
        spellings.push_back(spelling);
    }
}

} // namespace

QString modelKey(const QString& model)
{
    return model.trimmed().toLower().replace('.', '-');
}

std::vector<Spelling> spellingsOf(const QString& model)
{
    const QString key = modelKey(model);
    std::vector<Spelling> spellings;
    addUndecorated({key}, spellings);
    // Gateways, ARNs and Vertex put a path in front. OpenRouter's own prices are listed under "vendor/model".
    for (const int parts : {2, 1}) {
        if (key.count('/') >= parts)
            addUndecorated({key.section('/', -parts)}, spellings);
    }
    return spellings;
}

Tokenizer tokenizerOf(const QString& model)
{
    static const QRegularExpression claude(R"(\b(claude|opus|sonnet|haiku|fable|mythos)\b)");
    static const QRegularExpression before47(R"(\b(claude|opus|sonnet|haiku)-([23]\b|4\b(?!-([7-9]|\d\d)\b)))");
    const QString key = modelKey(model);
    if (!key.contains(claude))
        return Tokenizer::O200k;
    return key.contains(before47) ? Tokenizer::Claude3 : Tokenizer::Claude47;
}

} // namespace tokenspot
