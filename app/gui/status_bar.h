#pragma once

#include <QStatusBar>

class QProgressBar;
class QPushButton;

namespace tokenspot {

class Label;
class MainWindow;
class Workspace;

/// Progress with its Cancel, the way to the notices, and what the figures rest on.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusBar(MainWindow& window);

private:
    void showState();

    const Workspace& m_workspace;
    Label* m_state;
    QProgressBar* m_progress;
    QPushButton* m_cancel;
    QPushButton* m_notices;
    QPushButton* m_prices;
};

} // namespace tokenspot
