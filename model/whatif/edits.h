#pragma once

#include "model/whatif/draft.h"

/// What each change does to a draft.
namespace tokenspot {

void edit(Draft& draft, const ResizePayloads& change);
void edit(Draft& draft, const RemoveSource& change);
void edit(Draft& draft, const CapResults& change);
void edit(Draft& draft, const LoadLater& change);
void edit(Draft& draft, const UseModel& change);
void edit(Draft& draft, const UseSubagentModel& change);
void edit(Draft& draft, const AvoidMisses& change);
void edit(Draft& draft, const UseCache& change);
void edit(Draft& draft, const ScriptSteps& change);
void edit(Draft& draft, const CompactAt& change);

} // namespace tokenspot
