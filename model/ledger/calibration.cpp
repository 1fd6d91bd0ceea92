#include "model/ledger/calibration.h"

#include <algorithm>

namespace tokenspot {
namespace {

// Below this, message framing outweighs the text.
constexpr double smallestSample = 300;
// Beyond these, the growth was not that of the recorded text.
constexpr double lowestFactor = 0.5;
constexpr double highestFactor = 2;

struct Sample {
    double factor = 1;
    double weight = 0;
};

std::optional<Sample> sampleGrowth(const Session& session, RequestId id, Tokenizer tokenizer)
{
    const Request& request = session.requests[id];
    const Request& before = session.requests[id - 1];
    if (!request.left.empty() || request.charge.model != before.charge.model)
        return std::nullopt;

    const bool knowsReply = hasCredibleOutput(session, before, tokenizer);
    double estimated = 0;
    for (const PayloadId payload : request.entered) {
        if (!knowsReply || std::ranges::find(before.reply, payload) == before.reply.end())
            estimated += session.payloads[payload].estimate[tokenizer];
    }
    if (estimated < smallestSample)
        return std::nullopt;
    const Tokens growth = request.context() - before.context() - (knowsReply ? before.charge.usage.output : 0);
    const double factor = static_cast<double>(growth) / estimated;
    return factor >= lowestFactor && factor <= highestFactor ? std::optional(Sample{factor, estimated}) : std::nullopt;
}

double weightedMedian(std::vector<Sample> samples)
{
    std::ranges::sort(samples, {}, &Sample::factor);
    double remaining = 0;
    for (const Sample& sample : samples)
        remaining += sample.weight / 2;
    for (const Sample& sample : samples) {
        remaining -= sample.weight;
        if (remaining <= 0)
            return sample.factor;
    }
    return 1;
}

} // namespace

bool hasCredibleOutput(const Session& session, const Request& request, Tokenizer tokenizer)
{
    double visible = 0;
    for (const PayloadId id : request.reply) {
        if (session.payloads[id].kind != PayloadKind::Thinking)
            visible += session.payloads[id].estimate[tokenizer];
    }
    return !request.outputIsLowerBound && static_cast<double>(request.charge.usage.output) >= visible * 0.3;
}

Calibration calibrate(const Session& session, const RequestTokenizers& tokenizers)
{
    std::array<std::vector<Sample>, allTokenizers.size()> samples;
    for (const RequestId id : session.requests.ids()) {
        if (session.requestNumber(id) == 1)
            continue;
        if (const auto sample = sampleGrowth(session, id, tokenizers[id]))
            samples[static_cast<std::size_t>(tokenizers[id])].push_back(*sample);
    }
    Calibration calibration;
    std::ranges::transform(samples, calibration.factors.begin(), weightedMedian);
    return calibration;
}

} // namespace tokenspot
