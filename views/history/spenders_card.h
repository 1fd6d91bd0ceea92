#pragma once

#include "model/history/rows.h"
#include "model/history/spenders.h"
#include "views/common/card.h"

namespace tokenspot {

class SegmentedControl;
class TableModel;
class TableView;

/// Who spent a window's allowance. Until the user chooses, it lists subagents where they spent most, or else sessions.
class SpendersCard : public Card {
    Q_OBJECT

public:
    SpendersCard();

    void present(std::shared_ptr<const WindowSpenders> spenders, const LimitWindow& window);

signals:
    void shareOpened(const tokenspot::SessionShare& share);

private:
    const std::vector<Spender>& shown() const;
    void fill();

    SegmentedControl* m_kind;
    Label* m_hint;
    TableView* m_table;
    TableModel* m_rows;
    std::shared_ptr<const WindowSpenders> m_spenders = std::make_shared<WindowSpenders>();
    Totals m_whole;
    bool m_hasUserChosen = false;
};

} // namespace tokenspot
