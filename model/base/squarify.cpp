#include "model/base/squarify.h"

#include <algorithm>
#include <numeric>

namespace tokenspot {
namespace {

/// How many of `weights` make the best row along a side, whose square weighs `squareWeight`.
std::size_t bestRowLength(std::span<const double> weights, double squareWeight)
{
    double sum = 0;
    double lightest = weights.front();
    double heaviest = weights.front();
    double bestAspect = 0;
    for (std::size_t count = 0; count < weights.size(); ++count) {
        sum += weights[count];
        lightest = std::min(lightest, weights[count]);
        heaviest = std::max(heaviest, weights[count]);
        const double aspect = std::max(squareWeight * heaviest / (sum * sum), sum * sum / (squareWeight * lightest));
        if (count > 0 && aspect > bestAspect)
            return count;
        bestAspect = aspect;
    }
    return weights.size();
}

} // namespace

std::vector<QRectF> squarify(std::span<const double> weights, QRectF area)
{
    std::vector<QRectF> rects;
    rects.reserve(weights.size());
    double remaining = std::accumulate(weights.begin(), weights.end(), 0.0);
    while (!weights.empty() && !area.isEmpty()) {
        const bool wide = area.width() >= area.height();
        const double shortSide = wide ? area.height() : area.width();
        const double longSide = wide ? area.width() : area.height();
        const auto row = weights.first(bestRowLength(weights, remaining * shortSide / longSide));
        const double rowWeight = std::accumulate(row.begin(), row.end(), 0.0);
        const double depth = longSide * rowWeight / remaining;

        double offset = 0;
        for (const double weight : row) {
            const double length = shortSide * weight / rowWeight;
            rects.push_back(wide ? QRectF(area.left(), area.top() + offset, depth, length)
                                 : QRectF(area.left() + offset, area.top(), length, depth));
            offset += length;
        }
        area.adjust(wide ? depth : 0, wide ? 0 : depth, 0, 0);
        remaining -= rowWeight;
        weights = weights.subspan(row.size());
    }
    rects.resize(rects.size() + weights.size());
    return rects;
}

} // namespace tokenspot
