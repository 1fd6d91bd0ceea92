#include "app/gui/settings.h"

#include <QSettings>
#include <QSplitter>

namespace tokenspot {
namespace {

/// The group is the format's version.
struct WindowSettings : QSettings {
    WindowSettings() : QSettings(IniFormat, UserScope, "tokenspot", "window") { beginGroup("v1"); }
};

void saveSourceWanted(const QString& path, bool wanted)
{
    WindowSettings settings;
    QVariantMap sources = settings.value("sources").toMap();
    sources.insert(path, wanted);
    settings.setValue("sources", sources);
}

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

QString savedMachineName(const QString& path, const QString& fallback)
{
    return WindowSettings().value("machines").toMap().value(path, fallback).toString();
}

void saveMachineName(const QString& path, const QString& name)
{
    WindowSettings settings;
    QVariantMap names = settings.value("machines").toMap();
    if (name.isEmpty())
        names.remove(path);
    else
        names.insert(path, name);
    settings.setValue("machines", names);
}

std::vector<Source> rememberedSources()
{
    const QVariantMap wanted = WindowSettings().value("sources").toMap();
    std::vector<Source> sources = defaultSources();
    for (const QString& path : wanted.keys()) {
        if (std::ranges::find(sources, path, &Source::path) == sources.end())
            sources.push_back({path});
    }
    std::erase_if(sources, [&](const Source& source) { return !wanted.value(source.path, true).toBool(); });
    for (Source& source : sources)
        source.machine = savedMachineName(source.path, source.machine);
    return sources;
}

void rememberSource(const QString& path)
{
    saveSourceWanted(path, true);
}

void forgetSource(const QString& path)
{
    saveSourceWanted(path, false);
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
