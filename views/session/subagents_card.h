#pragma once

#include "model/ledger/lanes.h"
#include "views/common/card.h"

namespace tokenspot {

class SegmentedControl;
class TableModel;
class TableView;

/// A lane for each subagent: who ran when, on which model, at what cost.
class SubagentsCard : public Card {
    Q_OBJECT

public:
    SubagentsCard();

    void setLedger(const LedgerPtr& ledger);
    const Lanes& lanes() const { return m_lanes; }
    /// Emits nothing.
    void setSelection(ThreadId thread);

signals:
    void threadChosen(tokenspot::ThreadId thread);

private:
    void fill();

    LedgerPtr m_ledger;
    Lanes m_lanes;
    ThreadId m_selected;
    Label* m_summary;
    SegmentedControl* m_grouping;
    TableModel* m_rows;
    TableView* m_table;
};

} // namespace tokenspot
