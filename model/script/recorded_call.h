#pragma once

#include "model/script/python.h"

#include <QJsonObject>

/// The text that a session leaves in its transcript, read again for a script. All of these throw Failure without it.
namespace tokenspot {

QJsonObject readArguments(const Session& session, const ToolCall& call);

/// What a shell call ran. Empty where it is recorded in another form.
QString commandOf(const QJsonObject& arguments);

/// The values that came from the prompt, or that differ in `otherRuns`, in order of appearance.
ScriptParameters findParameters(const Session& session, const std::vector<LedgerPtr>& otherRuns);

} // namespace tokenspot
