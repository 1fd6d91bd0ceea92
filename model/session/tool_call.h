#pragma once

#include "model/session/payload.h"

#include <QList>

namespace tokenspot {

/// What a tool does, whatever its agent calls it.
enum class ToolAction : std::uint8_t {
    Other,
    Read,
    Search,
    Edit,
    Shell,
    Fetch,
    Browser,
    LoadSkill,
    LoadTools,
    Delegate,
    Plan
};

/// Where the model could have copied an argument from.
enum class ArgumentOrigin : std::uint8_t { Model, Prompt, Skill, EarlierResult };

struct Argument {
    QString key;
    Hash hash = 0;
    std::int32_t bytes = 0;
    ArgumentOrigin origin = ArgumentOrigin::Model;

    bool operator==(const Argument&) const = default;
};

struct ToolCall {
    QString tool;   ///< Without its server's prefix.
    QString server; ///< The MCP server, if any.
    ToolAction action = ToolAction::Other;
    bool failed = false;
    QList<Argument> arguments;
    PayloadId call;   ///< Its text is the arguments as a JSON object.
    PayloadId result; ///< None where the run ended first.
    Milliseconds finishedAt = 0;

    bool operator==(const ToolCall&) const = default;
};

} // namespace tokenspot
