#include "app/gui/saving.h"

#include "app/gui/main_window.h"
#include "app/gui/settings.h"
#include "app/gui/workspace.h"
#include "model/base/tr.h"
#include "model/import/archive.h"
#include "model/import/overwrite_guard.h"
#include "model/import/snapshot/snapshot.h"
#include "model/report/csv_export.h"
#include "views/common/exports.h"

#include <QFileDialog>
#include <QMenu>

namespace tokenspot {
namespace {

void exportSnapshot(MainWindow& window, snapshot::Privacy privacy)
{
    const std::vector<LedgerPtr> selected = window.workspace().input().selected;
    const QString path = QFileDialog::getSaveFileName(&window, Tr::tr("Export Snapshot"), "session.tokenspot",
                                                      Tr::tr("Snapshots (*.tokenspot)"));
    if (path.isEmpty())
        return;
    writeInBackground(window, [=] {
        refuseToOverwriteInput(path);
        snapshot::write(path, sessionsOf(withMachineNames(selected)), privacy);
    });
}

void exportTables(MainWindow& window)
{
    const std::vector<LedgerPtr> ledgers = window.workspace().input().ledgers;
    const QString folder = QFileDialog::getExistingDirectory(&window, Tr::tr("Folder for the CSV Tables"));
    if (!folder.isEmpty())
        writeInBackground(window, [=] { exportCsv(withMachineNames(ledgers), folder); });
}

/// While the action is checked, archives what is open: after each load, and now and then while files grow.
void archiveWhileChecked(QAction* action, MainWindow& window)
{
    Workspace& workspace = window.workspace();
    auto* job = new Job(&window);
    auto* pause = new QTimer(action);
    pause->setSingleShot(true);
    const auto archive = [action, job, &workspace] {
        if (!action->isChecked())
            return;
        job->start([sessions = sessionsOf(workspace.input().ledgers)](
                       const Progress& progress) { return archiveSessions(sessions, archiveFolder(), progress.stop); },
                   [&workspace](const std::vector<Notice>& notices) {
                       for (const Notice& notice : notices)
                           workspace.addNotice(notice);
                   });
    };
    QObject::connect(action, &QAction::toggled, action, [archive](bool keeps) {
        saveKeepsArchive(keeps);
        archive();
    });
    QObject::connect(pause, &QTimer::timeout, action, archive);
    QObject::connect(&workspace, &Workspace::loadingChanged, action, [pause, wasLoading = false](bool loading) mutable {
        constexpr std::chrono::minutes whileGrowing{2};
        if (std::exchange(wasLoading, loading) && !loading)
            pause->start(0);
        else if (!loading && !pause->isActive())
            pause->start(whileGrowing);
    });
}

} // namespace

void addSavingActions(QMenu& menu, MainWindow& window)
{
    QMenu* exports = menu.addMenu(Tr::tr("E&xport Sessions"));
    exports->addAction(Tr::tr("&Snapshot of the Selected…"), &window,
                       [&window] { exportSnapshot(window, snapshot::Privacy::KeepNames); });
    exports->addAction(Tr::tr("Snapshot, &Hiding Paths, Commands and Titles…"), &window,
                       [&window] { exportSnapshot(window, snapshot::Privacy::HideNames); });
    exports->addAction(Tr::tr("&CSV Tables of All…"), &window, [&window] { exportTables(window); });
    QObject::connect(&menu, &QMenu::aboutToShow, exports,
                     [exports, &window] { exports->setDisabled(window.workspace().input().selected.empty()); });

    QAction* archive = menu.addAction(Tr::tr("Keep an &Archive"));
    archive->setCheckable(true);
    archive->setChecked(keepsArchive());
    archiveWhileChecked(archive, window);
}

} // namespace tokenspot
