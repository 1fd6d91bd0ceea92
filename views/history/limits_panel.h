#pragma once

#include "model/history/runway.h"
#include "model/history/scope.h"
#include "views/common/job.h"

#include <QWidget>

namespace tokenspot {

class Card;
class Label;
class RunwayCard;
class SegmentedControl;
class SpendersCard;
class TableModel;
class TableView;
class TimelineChart;

/// The five-hour or weekly windows, and for the chosen one its course and who spent what.
class LimitsPanel : public QWidget {
    Q_OBJECT

public:
    LimitsPanel();

    void present(HistoryScopePtr scope, const HistoryScenario& scenario, std::shared_ptr<const PriceBook> prices);

signals:
    void shareOpened(const tokenspot::SessionShare& share);
    void scenarioRequested();

private:
    struct Listed {
        LimitWindow window;
        Allowance allowance;
    };

    QWidget* buildWindowsCard();
    void listWindows();
    void showWindows(const std::shared_ptr<const std::vector<Listed>>& listed);
    void chooseWindow(int item);

    SegmentedControl* m_length;
    TableView* m_windowTable;
    TableModel* m_windowRows;
    Card* m_course;
    Label* m_answer;
    TimelineChart* m_chart;
    SpendersCard* m_spenders;
    RunwayCard* m_runway;

    HistoryScopePtr m_scope;
    HistoryScenario m_scenario;
    std::shared_ptr<const PriceBook> m_prices;
    std::shared_ptr<const std::vector<Listed>> m_listed;
    LimitWindow m_chosen;
    Job m_listJob{this};
    Job m_windowJob{this};
};

} // namespace tokenspot
