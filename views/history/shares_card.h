#pragma once

#include "model/history/rows.h"
#include "views/common/card.h"

class QPushButton;

namespace tokenspot {

class TableModel;
class TableView;

/// The sessions behind whatever is chosen on the History page.
class SharesCard : public Card {
    Q_OBJECT

public:
    SharesCard();

    void present(const QString& title, std::vector<SessionShare> shares, const QString& advice = {});

signals:
    void shareOpened(const tokenspot::SessionShare& share);

private:
    Label* m_note;
    TableView* m_table;
    TableModel* m_rows;
    QPushButton* m_open;
    std::shared_ptr<const std::vector<SessionShare>> m_shares;
};

} // namespace tokenspot
