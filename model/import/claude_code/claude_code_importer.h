#pragma once

#include "model/import/importer.h"

/// Claude Code's transcripts and its stream-json output. Records are parsed into a log for each thread
/// (transcript.h), and the logs of a session's files are then replayed into a Session (assembly.h).
namespace tokenspot::claude_code {

const Importer& importer();

} // namespace tokenspot::claude_code
