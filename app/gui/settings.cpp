#include "app/gui/settings.h"
#include "model/base/settings_file.h"

#include <QSplitter>

namespace tokenspot {
namespace {

struct WindowSettings : SettingsFile {
    WindowSettings() : SettingsFile("window") {}
};

QString keyOf(const QSplitter& splitter)
{
    return "splitters/" + splitter.objectName();
}

} // namespace

ThemeChoice savedTheme()
{
    const int stored = WindowSettings().value("theme").toInt();
    return static_cast<ThemeChoice>(std::clamp(stored, 0, static_cast<int>(ThemeChoice::Dark)));
}

void saveTheme(ThemeChoice choice)
{
    WindowSettings().setValue("theme", static_cast<int>(choice));
}

Language savedLanguage()
{
    const int stored = WindowSettings().value("language").toInt();
    return static_cast<Language>(std::clamp(stored, 0, static_cast<int>(Language::Chinese)));
}

void saveLanguage(Language language)
{
    WindowSettings().setValue("language", static_cast<int>(language));
}

QStringList recentPaths()
{
    return WindowSettings().value("recent").toStringList();
}

void addRecentPaths(const QStringList& paths)
{
    constexpr qsizetype mostRecent = 10;
    QStringList recent = paths + recentPaths();
    recent.removeDuplicates();
    WindowSettings().setValue("recent", recent.mid(0, mostRecent));
}

void clearRecentPaths()
{
    WindowSettings().remove("recent");
}

bool keepsArchive()
{
    return WindowSettings().value("archive").toBool();
}

void saveKeepsArchive(bool keeps)
{
    WindowSettings().setValue("archive", keeps);
}

void saveWindowLayout(const QWidget& window)
{
    WindowSettings settings;
    settings.setValue("geometry", window.saveGeometry());
    for (const QSplitter* splitter : window.findChildren<QSplitter*>()) {
        if (!splitter->objectName().isEmpty() && !splitter->testAttribute(Qt::WA_PendingResizeEvent))
            settings.setValue(keyOf(*splitter), splitter->saveState());
    }
}

void restoreWindowLayout(QWidget& window)
{
    const WindowSettings settings;
    window.restoreGeometry(settings.value("geometry").toByteArray());
    for (QSplitter* splitter : window.findChildren<QSplitter*>())
        splitter->restoreState(settings.value(keyOf(*splitter)).toByteArray());
}

} // namespace tokenspot
