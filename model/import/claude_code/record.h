#pragma once

#include "model/import/claude_code/thread_log.h"
#include "model/import/common/json.h"
#include "model/import/common/text_meter.h"

namespace tokenspot::claude_code {

/// A record being parsed, and where its findings go.
struct Record {
    Json json;
    Json message;
    ThreadLog& log;
    TextMeter& meter;
    Row& row; ///< Appended to the log afterwards, with the payloads that were added meanwhile.
    Milliseconds time = 0;
    std::string_view workingFolder;
    const QString& clientVersion;

    PayloadId add(Payload payload, std::string_view text) const
    {
        return log.payloads.add(meter.measure(std::move(payload), text));
    }

    void add(const std::vector<Payload>& payloads) const
    {
        log.payloads.insert(log.payloads.end(), payloads.begin(), payloads.end());
    }

    Incident& addIncident(EventKind kind, const QString& detail = {}) const
    {
        return log.incidents.emplace_back(
            Incident{log.rows.nextId(), {.kind = kind, .time = time, .detail = detail, .locator = meter.locator()}});
    }
};

// One file each. They throw Failure before changing the log where a record is unusable.
void parseAssistant(const Record& record);
void parseUser(const Record& record);
void parseAttachment(const Record& record);
void parseSystem(const Record& record);

/// A skill's body, with or without its "Base directory" line. Without a `skill`, the folder names it.
void addSkillBody(const Record& record, QString skill, std::string_view text);

/// `system` is a list of strings or text blocks.
PreambleId addPreamble(const Record& record, Json system, Json tools);

} // namespace tokenspot::claude_code
