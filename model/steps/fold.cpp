#include "model/base/joining.h"
#include "model/base/tr.h"
#include "model/steps/steps.h"

#include <algorithm>
#include <span>

namespace tokenspot {
namespace {

constexpr std::size_t longestPattern = 4;

bool foldTogether(const Step& one, const Step& other)
{
    // The model's steps may hide different decisions behind one tool, so their reasons must agree too.
    return !one.tools.isEmpty() && one.tools == other.tools &&
           (one.suggested == DoneBy::Script || one.reason == other.reason);
}

/// How often the first `length` steps occur in a row.
std::size_t countRepeats(std::span<const Step> steps, std::size_t length)
{
    std::size_t end = 0;
    while (end < steps.size() && steps[end].suggested == steps.front().suggested &&
           foldTogether(steps[end], steps[end % length]))
        ++end;
    return end / length;
}

QString patternLabel(std::span<const Step> row, std::size_t length)
{
    QStringList parts;
    for (std::size_t place = 0; place < length; ++place) {
        bool isAlwaysSame = true;
        for (std::size_t index = place; index < row.size(); index += length)
            isAlwaysSame = isAlwaysSame && row[index].label == row[place].label;
        parts << (isAlwaysSame ? row[place].label : row[place].label.section(' ', 0, 0));
    }
    return Tr::tr("%1 × %2").arg(joinList(parts), QString::number(row.size() / length));
}

StepRow firstRowOf(std::span<const Step> steps)
{
    StepRow row{.label = steps.front().label, .suggested = steps.front().suggested, .reason = steps.front().reason};
    std::size_t count = 1;
    for (std::size_t length = 1; length <= longestPattern; ++length) {
        const std::size_t repeats = countRepeats(steps, length);
        if (repeats > 1 && repeats * length > count) {
            count = repeats * length;
            row.repeats = static_cast<int>(repeats);
            row.label = patternLabel(steps.first(count), length);
        }
    }
    row.count = static_cast<int>(count);
    for (const Step& step : steps.first(count))
        row.cost += step.cost;
    return row;
}

} // namespace

std::vector<StepRow> foldSteps(const std::vector<Step>& steps)
{
    std::vector<StepRow> rows;
    for (int first = 0; first < std::ssize(steps); first += rows.back().count) {
        rows.push_back(firstRowOf({steps.begin() + first, steps.end()}));
        rows.back().first = first;
    }
    return rows;
}

} // namespace tokenspot
