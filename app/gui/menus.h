#pragma once

namespace tokenspot {

class MainWindow;

/// Fills the window's menu bar, which also carries its shortcuts.
void addMenus(MainWindow& window);

} // namespace tokenspot
