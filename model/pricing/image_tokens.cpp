#include "model/pricing/estimator.h"

#include <algorithm>
#include <cmath>

namespace tokenspot {
namespace {

/// A vendor cuts an image into square patches, after shrinking it to fit two limits.
struct PatchRule {
    int patchPixels = 0;
    int longestEdge = 0;
    int mostPatches = 0;
};

std::int32_t patchesOf(int width, int height, const PatchRule& rule)
{
    const int longEdge = std::max(width, height);
    const double aspect = static_cast<double>(std::min(width, height)) / longEdge;
    const auto patchesAlong = [&](long pixels) {
        return static_cast<std::int32_t>((std::max(pixels, 1L) + rule.patchPixels - 1) / rule.patchPixels);
    };
    for (int edge = std::min(longEdge, rule.longestEdge);; --edge) {
        const std::int32_t patches = patchesAlong(edge) * patchesAlong(std::lround(edge * aspect));
        if (patches <= rule.mostPatches)
            return patches;
    }
}

} // namespace

TokenEstimate estimateImageTokens(int width, int height)
{
    if (width <= 0 || height <= 0)
        return {};
    constexpr double openAiTokensAPatch = 1.2;
    TokenEstimate estimate;
    estimate[Tokenizer::Claude3] = patchesOf(width, height, {28, 1568, 1568});
    estimate[Tokenizer::Claude47] = patchesOf(width, height, {28, 2576, 4784});
    estimate[Tokenizer::O200k] =
        static_cast<std::int32_t>(std::lround(patchesOf(width, height, {32, 2048, 2500}) * openAiTokensAPatch));
    return estimate;
}

} // namespace tokenspot
