#include "model/import/load.h"

#include "model/base/failure.h"
#include "model/base/tr.h"
#include "model/import/archive.h"
#include "model/import/library.h"

#include <QDir>

namespace tokenspot {

std::vector<Source> defaultSources()
{
    std::vector<Source> sources;
    for (const Importer* importer : importers()) {
        for (const QString& folder : importer->defaultFolders()) {
            if (QFileInfo(folder).isDir())
                sources.push_back({folder, QSysInfo::machineHostName()});
        }
    }
    if (QFileInfo(archiveFolder()).isDir())
        sources.push_back({archiveFolder(), {}});
    return sources;
}

Loaded loadSessions(const std::vector<Source>& sources, const Progress& progress, const SessionSink& sink)
{
    return Library(0).update(sources, progress, sink);
}

Loaded loadSessions(const QString& path)
{
    return loadSessions(std::vector<Source>{{path}});
}

QString readPayloadText(const Session& session, const Payload& payload)
{
    if (session.isSnapshot)
        throw Failure(Tr::tr("This session comes from a snapshot, which holds no text."));
    const QString path = session.files.value(payload.locator.file);
    if (payload.hash == 0 || path.isEmpty())
        throw Failure(Tr::tr("The client did not record this text."));

    TextMeter meter(payload.hash);
    if (const Importer* importer = recognise(path).importer)
        importer->createReader()->readRecord(path, payload.locator, meter);
    if (!meter.found())
        throw Failure(Tr::tr("%1 has changed and no longer holds this text.").arg(QDir::toNativeSeparators(path)));
    return QString::fromStdString(*meter.found());
}

} // namespace tokenspot
