#pragma once

#include "model/import/snapshot/snapshot.h"

namespace tokenspot::snapshot {

/// Removes what names quote of messages and, on request, paths, commands and titles.
void redact(Session& session, Privacy privacy);

} // namespace tokenspot::snapshot
