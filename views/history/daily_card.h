#pragma once

#include "model/history/charts.h"
#include "model/history/scope.h"
#include "views/common/card.h"
#include "views/common/job.h"

class QComboBox;

namespace tokenspot {

class SegmentedControl;
class TimelineChart;

/// Cost by day, in which a range of days is chosen, or else the starting context by day.
class DailyCard : public Card {
    Q_OBJECT

public:
    DailyCard();

    /// `projected` is the scope's `anyDay` under a scenario, or empty.
    void present(HistoryScopePtr scope, History projected);

signals:
    /// Invalid for all days.
    void daysChosen(QDate since, QDate until);
    void rowChosen(const tokenspot::HistoryRow& row);

private:
    void draw();
    void drawCost();
    void drawStarts();
    bool showsCost() const;

    SegmentedControl* m_subject;
    QComboBox* m_stack;
    Label* m_hint;
    TimelineChart* m_chart;
    HistoryScopePtr m_scope;
    History m_projected;
    std::vector<SessionShare> m_starts; ///< For each bar of the starting context.
    Job m_job{this};
};

} // namespace tokenspot
