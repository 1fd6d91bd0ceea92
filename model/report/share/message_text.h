#pragma once

#include "model/whatif/scenario.h"

namespace tokenspot {

/// Whether a document may quote messages.
enum class MessageText : std::uint8_t { Omit, Include };

/// With Omit, the same figures under names that quote no message. Whatever is worked out from the result, such as a
/// finding or a verdict, has nothing to quote either.
LedgerPtr shareable(const LedgerPtr& ledger, MessageText text);
std::vector<LedgerPtr> shareable(std::vector<LedgerPtr> ledgers, MessageText text);

/// With Omit, a pattern that matches a message's words is replaced by the payloads that it chooses.
Scenario shareable(Scenario scenario, const Ledger& ledger, MessageText text);

} // namespace tokenspot
