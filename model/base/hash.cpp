#include "model/base/hash.h"

#include <xxhash.h>

namespace tokenspot {

Hash hashOf(std::string_view bytes)
{
    return XXH3_64bits(bytes.data(), bytes.size());
}

} // namespace tokenspot
