#pragma once

#include "model/base/language.h"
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

bool keepsArchive();
void saveKeepsArchive(bool keeps);

/// The window's place and size, and the sizes of the named splitters that have been shown.
void saveWindowLayout(const QWidget& window);
void restoreWindowLayout(QWidget& window);

} // namespace tokenspot
