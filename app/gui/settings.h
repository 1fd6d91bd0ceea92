#pragma once

#include "model/base/language.h"
#include "model/import/load.h"
#include "views/common/theme.h"

#include <QStringList>

class QWidget;

/// What the window remembers between runs.
namespace tokenspot {

ThemeChoice savedTheme();
void saveTheme(ThemeChoice choice);

Language savedLanguage();
void saveLanguage(Language language);

/// The latest first.
QStringList recentPaths();
void addRecentPaths(const QStringList& paths);
void clearRecentPaths();

/// The name that the user gave the machine of an opened file or folder, or else `fallback`.
QString savedMachineName(const QString& path, const QString& fallback);
/// An empty name forgets it.
void saveMachineName(const QString& path, const QString& name);

/// What a start without arguments opens: the agents' own folders, less those removed, and those added.
std::vector<Source> rememberedSources();
void rememberSource(const QString& path);
void forgetSource(const QString& path);

bool keepsArchive();
void saveKeepsArchive(bool keeps);

/// The window's place and size, and the sizes of the named splitters that have been shown.
void saveWindowLayout(const QWidget& window);
void restoreWindowLayout(QWidget& window);

} // namespace tokenspot
