#include "model/pricing/estimator.h"

#include "model/base/files.h"

#include <QtEndian>

#include <algorithm>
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
    // Indexed by the two bytes as they lie in memory, so that one load finds a pair.
    std::vector<Lanes> pairs(bytePairs);
    for (std::size_t pair = 0; pair < bytePairs; ++pair) {
        for (std::size_t lane = 0; lane < tokenizerCount; ++lane)
            pairs[qToBigEndian(static_cast<quint16>(pair))] |= Lanes{*weight++} << (lane * laneBits);
    }
    return pairs;
}

/// Whether the word after `letter` only repeats it.
bool isRunOfLetter(const char* letter)
{
    const std::uint64_t byte = static_cast<unsigned char>(*letter);
    return qFromUnaligned<std::uint64_t>(letter + 1) == byte * 0x0101'0101'0101'0101 && (byte | 0x20) - 'a' < 26;
}

/// Over every pair of neighbouring bytes.
Lanes sumOfPairs(const Lanes* weights, std::string_view text)
{
    const auto weightAt = [weights](const char* pair) { return weights[qFromUnaligned<quint16>(pair)]; };
    Lanes sum = 0;
    const char* next = text.data();
    const char* const last = &text.back();
    for (; last - next >= wordBytes; next += wordBytes) {
        // A doubled letter is dear in prose, yet a long run of it, as in base64 of zeros, is cheap.
        if (isRunOfLetter(next))
            sum += oneTokenEach;
        else
            sum += weightAt(next) + weightAt(next + 1) + weightAt(next + 2) + weightAt(next + 3) + weightAt(next + 4) +
                   weightAt(next + 5) + weightAt(next + 6) + weightAt(next + 7);
    }
    for (; next != last; ++next)
        sum += weightAt(next);
    return sum;
}

} // namespace

TokenEstimate estimateTokens(std::string_view text)
{
    static const std::vector<Lanes> weights = loadPairWeights();
    if (text.empty())
        return {};

    std::array<std::int64_t, tokenizerCount> steps{};
    const auto add = [&](std::string_view block) {
        const Lanes sum = sumOfPairs(weights.data(), block);
        for (std::size_t lane = 0; lane < tokenizerCount; ++lane)
            steps[lane] += static_cast<std::int64_t>((sum >> (lane * laneBits)) & laneMask);
    };
    const std::array opening{'\n', text.front()};
    add({opening.data(), opening.size()});
    for (std::size_t start = 0; start < text.size(); start += blockBytes)
        add(text.substr(start, blockBytes + 1));

    TokenEstimate estimate;
    for (std::size_t lane = 0; lane < tokenizerCount; ++lane)
        estimate.tokens[lane] = static_cast<std::int32_t>(std::clamp<std::int64_t>(
            (steps[lane] + stepsAToken / 2) / stepsAToken, 1, std::numeric_limits<std::int32_t>::max()));
    return estimate;
}

} // namespace tokenspot
