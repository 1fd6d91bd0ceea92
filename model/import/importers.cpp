#include "model/import/claude_code/claude_code_importer.h"
#include "model/import/importer.h"

namespace tokenspot {

std::span<const Importer* const> importers()
{
    static const std::vector<const Importer*> all{
        &claude_code::importer(),
    };
    return all;
}

} // namespace tokenspot
