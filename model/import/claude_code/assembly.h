#pragma once

#include "model/import/claude_code/transcript.h"

namespace tokenspot::claude_code {

/// Joins a main transcript, which comes first, and its side files into a session.
Session assemble(const std::vector<const TranscriptParser*>& files);

} // namespace tokenspot::claude_code
