#include "model/import/claude_code/claude_code_importer.h"
#include "model/import/importer.h"
#include "model/import/snapshot/snapshot.h"

namespace tokenspot {

std::span<const Importer* const> importers()
{
    static const std::vector<const Importer*> all{
        &snapshot::importer(),
        &claude_code::importer(),
    };
    return all;
}

} // namespace tokenspot
