#include "model/import/antigravity/calls.h"

#include "model/import/antigravity/field_numbers.h"
#include "model/import/common/json.h"

#include <QHash>

#include <algorithm>

namespace tokenspot::antigravity {
namespace {

Milliseconds timeIn(const Proto& timestamp)
{
    constexpr std::uint64_t year2200 = 7'258'118'400;
    const std::uint64_t seconds = timestamp.number(field::timestamp::seconds);
    const std::uint64_t fraction = timestamp.number(field::timestamp::nanoseconds) / 1'000'000 % 1000;
    return seconds < year2200 ? static_cast<Milliseconds>(seconds * 1000 + fraction) : 0;
}

/// Nothing where the fields cannot mean what we take them for.
std::optional<Usage> usageIn(const Proto& counts)
{
    using namespace field::usage;
    constexpr std::uint64_t mostTokens = 20'000'000;
    const std::array fields{input, cacheWrite, cacheRead, output};
    const std::uint64_t outputParts = counts.number(thinkingOutput) + counts.number(visibleOutput);
    if (std::ranges::any_of(fields, [&](int each) { return counts.number(each) > mostTokens; }) ||
        (outputParts != 0 && outputParts != counts.number(output)))
        return std::nullopt;

    const auto tokens = [&](int each) { return static_cast<Tokens>(counts.number(each)); };
    return Usage{tokens(input), tokens(cacheWrite), 0, tokens(cacheRead), tokens(output)};
}

/// "Gemini 3.1 Pro (High)" is priced as gemini-3.1-pro.
QString modelIn(const Proto& generation)
{
    const QString shown = toQString(generation.text(field::generation::modelName)).section('(', 0, 0).simplified();
    return shown.isEmpty() ? toQString(generation.text(field::generation::modelAlias))
                           : shown.toLower().replace(' ', '-');
}

class CallReader {
public:
    void addGeneration(const Proto& generation)
    {
        const Proto counts = generation[field::generation::usage];
        m_calls.implausible += generation.isEmpty() ? 1 : 0;
        if (const QString model = modelIn(generation); !model.isEmpty())
            m_models[counts.number(field::usage::modelNumber)] = model;
        if (auto request = requestOf(counts, generation[field::generation::start][field::generation::timeInStart]))
            m_calls.main.push_back({std::move(*request)});
    }

    void addStep(std::int64_t index, const Proto& step)
    {
        std::optional<Request> request = requestOf(step[field::step::usage], step[field::step::time]);
        if (!request)
            return;
        const auto isSame = [&](const Request& known) {
            return known.id == request->id && (!known.id.isEmpty() || known.charge.usage == request->charge.usage);
        };
        if (const auto call = std::ranges::find_if(m_calls.main, isSame, &MainCall::request);
            call != m_calls.main.end())
            call->step = index;
        else if (std::ranges::none_of(m_calls.side, isSame))
            m_calls.side.push_back(std::move(*request));
    }

    Calls take() { return std::move(m_calls); }

private:
    std::optional<Request> requestOf(const Proto& counts, const Proto& timestamp)
    {
        const std::optional<Usage> usage = usageIn(counts);
        m_calls.implausible += usage ? 0 : 1;
        if (!usage || usage->total() == 0)
            return std::nullopt;
        const std::uint64_t model = counts.number(field::usage::modelNumber);
        return Request{.id = toQString(counts.text(field::usage::responseId)),
                       .time = timeIn(timestamp),
                       .charge = {m_models.value(model, "antigravity-model-" + QString::number(model)), *usage}};
    }

    Calls m_calls;
    QHash<std::uint64_t, QString> m_models;
};

} // namespace

Calls readCalls(const Rows& rows)
{
    CallReader reader;
    for (const auto& [index, row] : rows.generations)
        reader.addGeneration(row[field::generationInRow]);
    for (const auto& [index, step] : rows.steps)
        reader.addStep(index, step);
    return reader.take();
}

} // namespace tokenspot::antigravity
