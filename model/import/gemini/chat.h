#pragma once

#include "model/import/common/piece.h"
#include "model/session/session.h"

#include <QHash>
#include <QSet>

namespace tokenspot::gemini {

/// The latest state of a message, which the client writes again as its tool calls run.
struct Message {
    Milliseconds time = 0;
    Locator locator;
    std::optional<Charge> charge;
    Pieces pieces;
    Pieces shownResults; ///< Newer clients repeat these, as they were sent, in a message of the user's.
    QString error;
};

/// A change to the list of messages that is sent to the model.
struct Change {
    enum class Kind : std::uint8_t { Append, RewindBefore, Replace };

    Kind kind = Kind::Append;
    QStringList messageIds;
    Locator locator;
};

/// One file. Every message in it was paid for, also those that a change took off the list again.
struct Chat {
    QString path;
    QString id;
    QString summary;
    QString workingFolder;
    bool isSubagent = false;
    Milliseconds startedAt = 0;
    QHash<QString, Message> messages;
    QSet<Hash> answeredCalls; ///< Those whose result is in a message of the user's.
    std::vector<Change> changes;
};

/// The session of one main thread's chats and those of its subagents.
Session assemble(std::vector<const Chat*> chats);

} // namespace tokenspot::gemini
