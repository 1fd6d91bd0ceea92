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

/// The name that the user gave the machine of an opened file or folder, or else `fallback`.
QString savedMachineName(const QString& path, const QString& fallback);
/// An empty name forgets it.
void saveMachineName(const QString& path, const QString& name);

/// The window's place and size, and the sizes of the named splitters that have been shown.
void saveWindowLayout(const QWidget& window);
void restoreWindowLayout(QWidget& window);

} // namespace tokenspot
