#pragma once

#include "model/import/importer.h"

namespace tokenspot::gemini {

/// Gemini CLI's chats, as one JSON document or as lines.
const Importer& importer();

} // namespace tokenspot::gemini
