#pragma once

#include "app/cli/command.h"

namespace tokenspot {

Command reportCommand();
Command skillsCommand();
Command historyCommand();
Command countCommand();

/// In the order of the help.
inline std::vector<Command> allCommands()
{
    return {
        reportCommand(),
        skillsCommand(),
        historyCommand(),
        countCommand(),
    };
}

} // namespace tokenspot
