#include "model/import/overwrite_guard.h"

#include "model/base/failure.h"
#include "model/base/tr.h"
#include "model/import/discovery.h"
#include "model/import/snapshot/snapshot.h"

#include <QDir>

namespace tokenspot {
namespace {

/// Tokenspot writes no .jsonl, so one that no importer knows is taken for a damaged transcript.
bool isTranscriptFile(const QFileInfo& file)
{
    const Importer* importer = recognise(file.filePath()).importer;
    return importer ? importer != &snapshot::importer() : file.suffix() == "jsonl";
}

bool belongsToSkill(const QFileInfo& file)
{
    QDir folder = file.dir();
    while (!folder.isRoot() && !folder.exists("SKILL.md")) {
        if (!folder.cdUp())
            return false;
    }
    return folder.exists("SKILL.md") || file.fileName().compare("SKILL.md", Qt::CaseInsensitive) == 0;
}

} // namespace

void refuseToOverwriteInput(const QString& path)
{
    const QFileInfo file(QFileInfo(path).canonicalFilePath());
    if (!file.isFile())
        return;
    const QString name = QDir::toNativeSeparators(path);
    if (isTranscriptFile(file))
        throw Failure(Tr::tr("%1 is a transcript, and Tokenspot never changes those.").arg(name));
    if (belongsToSkill(file))
        throw Failure(Tr::tr("%1 belongs to a skill, and Tokenspot never changes one. Choose another name.").arg(name));
}

} // namespace tokenspot
