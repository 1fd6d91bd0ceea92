#pragma once

#include "views/common/theme.h"

#include <QStringList>

class QWidget;

/// What the window remembers between runs.
namespace tokenspot {

ThemeChoice savedTheme();
void saveTheme(ThemeChoice choice);

/// The latest first.
QStringList recentPaths();
void addRecentPaths(const QStringList& paths);
void clearRecentPaths();

/// The window's place and size, and the sizes of the named splitters that have been shown.
void saveWindowLayout(const QWidget& window);
void restoreWindowLayout(QWidget& window);

} // namespace tokenspot
