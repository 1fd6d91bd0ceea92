#pragma once

#include "model/ledger/ledger.h"

/// What a step shows by itself: shared by the suggestions and the search for recurring sequences.
namespace tokenspot {

/// Why only the model can take a step, however often it recurs.
enum class Obstacle : std::uint8_t { None, WritesCode, Delegates, Plans, Recovers, Fails, Reasons };

Obstacle obstacleTo(const Ledger& ledger, RequestId request);

/// Whether the call edits a file or carries a program.
bool writesCode(const Ledger& ledger, const ToolCall& call);

/// Whether the call only loads a skill or tools.
bool prepares(const ToolCall& call);

/// False for descriptions, switches and handles that are valid in one run only.
bool decidesOutcome(const Argument& argument);

/// Equal for steps that make the same calls, apart from values taken from the prompt. 0 without calls.
Hash signatureOf(const Request& request);

QString stepLabel(const Ledger& ledger, RequestId request);

} // namespace tokenspot
