#pragma once

#include "model/script/python.h"

#include <optional>

namespace tokenspot {

/// The JavaScript that the Playwright MCP server reports in a tool's result. Empty where there is none.
QString recordedPlaywrightCode(const QString& result);

/// Translates lines such as `await page.getByRole('button', { name: 'Go' }).click();`: chains of known methods
/// with literal arguments. Gives nothing for any other JavaScript.
std::optional<std::vector<Statement>> translatePlaywright(const QString& javaScript,
                                                          const ScriptParameters& parameters);

} // namespace tokenspot
