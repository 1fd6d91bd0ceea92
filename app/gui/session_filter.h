#pragma once

#include "model/history/session_query.h"

#include <QWidget>

class QLineEdit;
class QMenu;
class QPushButton;

namespace tokenspot {

class Workspace;

/// The search field above the session list, with a menu that sorts and filters it.
class SessionFilter : public QWidget {
    Q_OBJECT

public:
    explicit SessionFilter(const Workspace& workspace);

    void focusText();

signals:
    void queryChanged(const tokenspot::SessionQuery& query);

private:
    template <typename Value>
    void addChoices(const QString& title, Value& chosen, const std::vector<std::pair<QString, Value>>& choices);
    void fillMenu();
    void announce();

    const Workspace& m_workspace;
    QLineEdit* m_text;
    QPushButton* m_button;
    QMenu* m_menu;
    SessionQuery m_query;
    int m_days = 0;
};

} // namespace tokenspot
