#pragma once

#include "model/ledger/layout.h"

namespace tokenspot {

/// Real tokens for each estimated token, as this session's own growth shows it.
struct Calibration {
    std::array<double, allTokenizers.size()> factors{1, 1, 1};

    double tokensOf(const Payload& payload, Tokenizer tokenizer) const
    {
        return payload.estimate[tokenizer] * factors[static_cast<std::size_t>(tokenizer)];
    }
};

using RequestTokenizers = IndexedVector<Tokenizer, RequestId>;

Calibration calibrate(const Session& session, const RequestTokenizers& tokenizers);

/// Whether the reported output is the reply's real size, and no placeholder from the start of a stream.
bool hasCredibleOutput(const Session& session, const Request& request, Tokenizer tokenizer);

} // namespace tokenspot
