#pragma once

class QMenu;

namespace tokenspot {

class MainWindow;

/// The File menu's entries that write sessions: snapshots, tables and the archive.
void addSavingActions(QMenu& menu, MainWindow& window);

} // namespace tokenspot
