#pragma once

#include "model/pricing/price_book.h"

namespace tokenspot {

/// The positions in a context, from `begin` up to `end`, that are billed at one rate.
struct Band {
    Tokens begin = 0;
    Tokens end = 0;
    double rate = 0;
};

/// Position sets the price: the cached start is read, the next part is written, and the rest is plain input.
inline std::array<Band, 4> contextBands(const Usage& usage, const Rates& rates)
{
    const Tokens read = usage.cacheRead;
    const Tokens written1h = read + usage.cacheWrite1h;
    const Tokens written = written1h + usage.cacheWrite5m;
    return {{{0, read, rates.cacheRead},
             {read, written1h, rates.cacheWrite1h},
             {written1h, written, rates.cacheWrite5m},
             {written, usage.context(), rates.input}}};
}

} // namespace tokenspot
