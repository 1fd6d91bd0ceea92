#pragma once

#include "model/import/examples.h"

#include <QWidget>

namespace tokenspot {

class Label;
class Workspace;

/// Shown while no session is open: ways to open one, and why the last attempt gave none.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    explicit WelcomePage(const Workspace& workspace);

signals:
    void filesWanted();
    void folderWanted();
    void exampleChosen(const tokenspot::Example& example);

private:
    QWidget* exampleCard(const Example& example);
    void showState();

    const Workspace& m_workspace;
    Label* m_state;
};

} // namespace tokenspot
