#include "model/skills/plugins.h"

#include "model/base/failure.h"
#include "model/base/files.h"
#include "model/base/paths.h"
#include "model/base/tr.h"
#include "model/skills/clients.h"
#include "model/skills/limits.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace tokenspot {
namespace {

QJsonObject readOptionalJson(const QString& file, std::vector<Notice>& notices)
{
    if (!QFileInfo(file).isFile())
        return {};
    try {
        QJsonParseError error{};
        const QJsonDocument json =
            QJsonDocument::fromJson(readTextFile(file, skill_limits::fileBytes).toUtf8(), &error);
        if (json.isNull())
            notices.push_back({Tr::tr("This file is not valid JSON: %1.").arg(error.errorString()), file});
        return json.object();
    } catch (const Failure& failure) {
        notices.push_back({failure.message(), file});
        return {};
    }
}

/// A linked manifest could lie outside the opened folders.
QJsonObject readManifest(const QString& file, std::vector<Notice>& notices)
{
    return QFileInfo(file).isSymLink() ? QJsonObject() : readOptionalJson(file, notices);
}

} // namespace

PluginManifest readPluginManifest(const QString& folder, std::vector<Notice>& notices)
{
    PluginManifest manifest;
    const QString pluginFile = folder + "/.claude-plugin/plugin.json";
    if (QFileInfo::exists(pluginFile))
        manifest.name = readManifest(pluginFile, notices).value("name").toString(QFileInfo(folder).fileName());

    const QJsonObject marketplace = readManifest(folder + "/.claude-plugin/marketplace.json", notices);
    for (const QJsonValue plugin : marketplace["plugins"].toArray()) {
        for (const QJsonValue skill : plugin["skills"].toArray()) {
            const QString path = QDir::cleanPath(folder + '/' + plugin["source"].toString() + '/' + skill.toString());
            if (isWithin(path, folder))
                manifest.listedSkills.insert(path, plugin["name"].toString());
        }
    }
    return manifest;
}

std::vector<SkillRoot> enabledPlugins(const QString& cacheFolder, const QStringList& settingsFiles,
                                      std::vector<Notice>& notices)
{
    QVariantMap switches;
    for (const QString& file : settingsFiles)
        switches.insert(readOptionalJson(file, notices).value("enabledPlugins").toObject().toVariantMap());

    std::vector<SkillRoot> roots;
    for (const auto& [id, isOn] : switches.asKeyValueRange()) {
        const QString name = id.section('@', 0, 0);
        const QString folder = QDir::cleanPath(cacheFolder + '/' + id.section('@', 1) + '/' + name);
        if (!isOn.toBool() || !isWithin(folder, cacheFolder))
            continue;
        const QFileInfoList versions = QDir(folder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time);
        if (versions.isEmpty())
            continue;
        // Several plugins of a marketplace can share one tree, of which each lists a part.
        const QString newest = versions.first().filePath();
        QStringList parts = readPluginManifest(newest, notices).listedSkills.keys(name);
        parts.sort();
        for (const QString& part : parts.isEmpty() ? QStringList(newest) : parts)
            roots.push_back({.path = part, .plugin = name});
    }
    return roots;
}

} // namespace tokenspot
