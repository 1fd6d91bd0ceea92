#include "model/base/hash.h"

// Most inputs are ids, for which the call into the library would cost more than the hash.
#define XXH_INLINE_ALL
#include <xxhash.h>

namespace tokenspot {

Hash hashOf(std::string_view bytes, Hash seed)
{
    return XXH3_64bits_withSeed(bytes.data(), bytes.size(), seed);
}

} // namespace tokenspot
