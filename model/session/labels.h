#pragma once

#include "model/session/session.h"

/// Names as a person would say them. They contain transcript text, so show them as plain text.
namespace tokenspot {

/// "Read src/app.ts", "shared/models.md", "System prompt and tools (not recorded)".
QString payloadLabel(const Payload& payload);

/// The groups between a payload's category and the payload: its source, then any folders.
QStringList payloadGroups(const Payload& payload);

/// The payload without a name that quotes a message, for files that must hold no message text.
Payload withoutExcerpt(Payload payload);

QString sessionLabel(const Session& session);
QString threadLabel(const Thread& thread);
QString eventLabel(const Event& event);
QString missCauseLabel(MissCause cause);

} // namespace tokenspot
