#pragma once

#include "model/import/common/piece.h"
#include "model/session/session.h"

#include <variant>

namespace tokenspot::codex {

struct TurnStarted {};

/// The usage of one response. It stands after the response's items, and sometimes after their results too.
struct Billed {
    Request request;
    bool isInherited = false; ///< Copied from the parent thread, which paid for it.
};

struct Compacted {
    Pieces kept;
    QString responseId; ///< Of the call that wrote the summary, where recorded.
};

struct RolledBack {
    std::size_t turns = 0;
};

struct Incident {
    EventKind kind = EventKind::Error;
    QString detail;
};

struct Entry {
    std::variant<TurnStarted, Piece, Billed, Compacted, RolledBack, Incident> what;
    Milliseconds time = 0;
    std::int64_t ordinal = -1; ///< The record's number in its thread, where recorded.
    Locator locator;
};

struct Header {
    QString threadId;
    QString parentId;  ///< The thread that this one was forked from or started by.
    QString sessionId; ///< The thread that a subagent works for, or else `threadId`.
    bool isSubagent = false;
    bool isFork = false;
    QString agentType;
    QString clientVersion;
    QString workingFolder;
    Milliseconds time = 0;
    std::int64_t baseOrdinal = -1;    ///< The history before this record stands in another file.
    std::int64_t firstOwnOrdinal = 0; ///< The records before this one are the parent's.
};

/// A thread, or a stretch of one, as one file has it.
struct Rollout {
    QString path;
    Header header;
    std::vector<Entry> entries;
    std::vector<LimitReading> limitReadings;
};

/// Nothing where the record is no header.
std::optional<Header> readHeader(Json record);

} // namespace tokenspot::codex
