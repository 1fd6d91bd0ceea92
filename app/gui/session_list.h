#pragma once

#include <QWidget>

class QLineEdit;
class QListView;

namespace tokenspot {

class SessionListModel;
class Workspace;

/// The side bar, which shows and changes the workspace's selection. Ctrl and Shift select several sessions.
class SessionList : public QWidget {
    Q_OBJECT

public:
    explicit SessionList(Workspace& workspace);

    void focusFilter();

signals:
    void fileRequested(const QString& file, int line);

private:
    void showWorkspace();
    void passSelectionOn();
    void askForMachineName();

    Workspace& m_workspace;
    SessionListModel* m_model;
    QLineEdit* m_filter;
    QListView* m_view;
    bool m_syncing = false;
};

} // namespace tokenspot
