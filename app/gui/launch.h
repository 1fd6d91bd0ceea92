#pragma once

#include <QStringList>

namespace tokenspot {

/// Opens the window as the command line asks, and returns the exit status once it has closed.
int launch(const QStringList& arguments);

} // namespace tokenspot
