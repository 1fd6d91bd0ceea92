#include "model/report/share/rendering.h"

#include "model/base/failure.h"
#include "model/base/files.h"
#include "model/base/tr.h"
#include "model/import/load.h"

#include <QDir>

namespace tokenspot {
namespace {

void refuseToOverwriteSkillFile(const QString& path)
{
    const QFileInfo file(QFileInfo(path).canonicalFilePath());
    if (!file.isFile())
        return;
    for (QDir folder = file.dir(); !folder.isRoot();) {
        if (folder.exists("SKILL.md"))
            throw Failure(Tr::tr("%1 belongs to a skill, and Tokenspot never changes one. Choose another name.")
                              .arg(QDir::toNativeSeparators(path)));
        if (!folder.cdUp())
            return;
    }
}

} // namespace

DocumentFormat documentFormatOf(const QString& path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == "html" || suffix == "htm")
        return DocumentFormat::Html;
    if (suffix == "md" || suffix == "markdown")
        return DocumentFormat::Markdown;
    throw Failure(Tr::tr("The name \"%1\" must end in .html or .md.").arg(QDir::toNativeSeparators(path)));
}

void writeDocument(const Document& document, const QString& path, DocumentFormat format)
{
    refuseToOverwriteTranscript(path);
    refuseToOverwriteSkillFile(path);
    const QString text = format == DocumentFormat::Html ? renderHtml(document) : renderMarkdown(document);
    writeFileAtomically(path, text.toUtf8());
}

} // namespace tokenspot
