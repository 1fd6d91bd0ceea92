#include "model/import/antigravity/antigravity_importer.h"
#include "model/import/claude_code/claude_code_importer.h"
#include "model/import/codex/codex_importer.h"
#include "model/import/gemini/gemini_importer.h"
#include "model/import/importer.h"
#include "model/import/openrouter/openrouter_importer.h"
#include "model/import/snapshot/snapshot.h"

namespace tokenspot {

std::span<const Importer* const> importers()
{
    static const std::vector<const Importer*> all{
        &snapshot::importer(), &claude_code::importer(), &codex::importer(),
        &gemini::importer(),   &antigravity::importer(), &openrouter::importer(),
    };
    return all;
}

Program programOf(const QString& agent)
{
    for (const Importer* importer : importers()) {
        if (Program program = importer->program(); program.agent == agent)
            return program;
    }
    return {};
}

} // namespace tokenspot
