#include "model/pricing/estimator.h"

#include "model/base/files.h"

#include <algorithm>
#include <cstring>
#include <limits>
#include <vector>

namespace tokenspot {
namespace {

// The layout of pair_weights.bin, which scripts/fit_estimator.py writes: for each pair of bytes, one byte a tokenizer.
constexpr std::size_t bytePairs = 256 * 256;
constexpr std::size_t tokenizerCount = allTokenizers.size();
constexpr std::int64_t stepsAToken = 128;

// One addition serves all tokenizers: each has a lane of the word, and a block is too short to overflow it.
using Lanes = std::uint64_t;
constexpr std::size_t laneBits = 21;
constexpr Lanes laneMask = (Lanes{1} << laneBits) - 1;
constexpr std::size_t blockBytes = laneMask / 255;
constexpr Lanes oneTokenEach = stepsAToken * (1 | Lanes{1} << laneBits | Lanes{1} << (2 * laneBits));
constexpr std::ptrdiff_t wordBytes = 8;

std::vector<Lanes> loadPairWeights()
{
    const QByteArray file = readFile(":/estimator/pair_weights.bin", bytePairs * tokenizerCount);
    const auto* weight = reinterpret_cast<const unsigned char*>(file.constData());
    std::vector<Lanes> pairs(bytePairs);
    for (Lanes& pair : pairs) {
        for (std::size_t lane = 0; lane < tokenizerCount; ++lane)
            pair |= Lanes{*weight++} << (lane * laneBits);
    }
    return pairs;
}

bool isRunOfLetter(const char* word, std::size_t letter)
{
    std::uint64_t bytes = 0;
    std::memcpy(&bytes, word, wordBytes);
    return bytes == letter * 0x0101'0101'0101'0101 && (letter | 0x20) - 'a' < 26;
}

Lanes sumOfBlock(const Lanes* weights, std::size_t before, std::string_view block)
{
    Lanes sum = 0;
    const auto add = [&](auto... bytes) {
        ((sum += weights[before * 256 + static_cast<unsigned char>(bytes)], before = static_cast<unsigned char>(bytes)),
         ...);
    };
    const char* next = block.data();
    const char* const end = next + block.size();
    for (; end - next >= wordBytes; next += wordBytes) {
        // A doubled letter is dear in prose, yet a long run of it, as in base64 of zeros, is cheap.
        if (isRunOfLetter(next, before))
            sum += oneTokenEach;
        else
            add(next[0], next[1], next[2], next[3], next[4], next[5], next[6], next[7]);
    }
    for (; next != end; ++next)
        add(*next);
    return sum;
}

} // namespace

TokenEstimate estimateTokens(std::string_view text)
{
    static const std::vector<Lanes> weights = loadPairWeights();
    if (text.empty())
        return {};

    std::array<std::int64_t, tokenizerCount> steps{};
    for (std::size_t start = 0; start < text.size(); start += blockBytes) {
        const auto before = static_cast<unsigned char>(start == 0 ? '\n' : text[start - 1]);
        const Lanes sum = sumOfBlock(weights.data(), before, text.substr(start, blockBytes));
        for (std::size_t lane = 0; lane < tokenizerCount; ++lane)
            steps[lane] += static_cast<std::int64_t>((sum >> (lane * laneBits)) & laneMask);
    }

    TokenEstimate estimate;
    for (std::size_t lane = 0; lane < tokenizerCount; ++lane)
        estimate.tokens[lane] = static_cast<std::int32_t>(std::clamp<std::int64_t>(
            (steps[lane] + stepsAToken / 2) / stepsAToken, 1, std::numeric_limits<std::int32_t>::max()));
    return estimate;
}

} // namespace tokenspot
