#pragma once

#include "app/cli/command.h"
#include "model/report/share/documents.h"

#include <functional>

namespace tokenspot {

QCommandLineOption shareOption();
QCommandLineOption withTextOption();

MessageText messageTextOf(const Invocation& invocation);

/// Writes the document where --share names a file. Throws Failure.
void shareIfAsked(const Invocation& invocation, const std::function<Document(MessageText)>& document);

} // namespace tokenspot
