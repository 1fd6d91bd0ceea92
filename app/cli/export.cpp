#include "app/cli/commands.h"
#include "app/cli/sessions.h"
#include "app/cli/sharing.h"
#include "model/base/failure.h"
#include "model/base/tr.h"
#include "model/import/overwrite_guard.h"
#include "model/import/snapshot/snapshot.h"
#include "model/report/csv_export.h"
#include "model/report/export_report.h"
#include "model/report/share/rendering.h"

namespace tokenspot {
namespace {

QString runExport(Invocation& invocation)
{
    const QCommandLineParser& options = invocation.options;
    const QStringList formats{"snapshot", "csv", "html", "markdown"};
    const QString& format = formats[choiceOption(invocation, "format", formats)];
    const QString output = options.value("output");
    if (output.isEmpty())
        throw Failure(Tr::tr("Say where to write with --output PATH."));
    if (options.isSet("hide-names") && format != "snapshot")
        throw Failure(Tr::tr("--hide-names works with snapshots. Export one first, and then export from that."));
    if (options.isSet("with-text") && (format == "snapshot" || format == "csv"))
        throw Failure(Tr::tr("--with-text works with html and markdown. Snapshots and tables hold no message text."));
    refuseToOverwriteInput(output);

    const auto ledgers = withMachineNames(readLedgers(invocation.operands, invocation), options.value("machine"));
    QStringList written{output};
    if (format == "csv")
        written = exportCsv(ledgers, output);
    else if (format != "snapshot")
        writeDocument(sessionDocument(ledgers, invocation.prices, messageTextOf(invocation)), output,
                      format == "html" ? DocumentFormat::Html : DocumentFormat::Markdown);
    else
        snapshot::write(output, sessionsOf(ledgers),
                        options.isSet("hide-names") ? snapshot::Privacy::HideNames : snapshot::Privacy::KeepNames);
    return invocation.json ? exportReportJson(written, invocation.notices) : exportReportText(written);
}

} // namespace

Command exportCommand()
{
    return {.name = "export",
            .summary = Tr::tr("Write sessions to a file, to carry to another machine or to share."),
            .operands = "PATH...",
            .options = {{"format", Tr::tr("What to write: snapshot, csv, html or markdown."), "FORMAT"},
                        {"output", Tr::tr("The file to write, or for csv the folder."), "PATH"},
                        {"machine", Tr::tr("The name to give this machine, instead of its host name."), "NAME"},
                        {"hide-names", Tr::tr("Hide paths, commands and titles in a snapshot.")},
                        withTextOption()},
            .run = runExport};
}

} // namespace tokenspot
