#pragma once

#include "model/compare/groups.h"
#include "views/common/job.h"
#include "views/common/page.h"
#include "views/compare/compared_runs.h"

class QStackedWidget;
class QVBoxLayout;

namespace tokenspot {

class Card;
class DifferencesCard;
class EmptyState;
class FigureRow;
class GroupsView;
class Label;
class RunCharts;
class SegmentedControl;
class SidePicker;
class SuspectsCard;

/// Why two runs, two groups of runs or two machines differ.
class ComparePage : public Page {
    Q_OBJECT

public:
    ComparePage();

    QString key() const override { return "compare"; }
    QString title() const override;
    void present(const PageInput& input) override;
    void reveal(const Destination& destination) override;
    Destination place() const override;

private:
    QWidget* createBanner();
    QWidget* createRunsView();
    QWidget* createInvitation();

    void compareSidesChosen();
    void showReport(const Both<Runs>& sides, const std::optional<GroupComparison>& groups, const ComparedRunsPtr& runs);
    void comparePair(const Both<LedgerPtr>& pair);
    void invite();
    void setRuns(const ComparedRunsPtr& runs);
    void showChosenView();

    std::shared_ptr<const PriceBook> m_prices;
    Runs m_ledgers;
    Both<Runs> m_shownSides;
    std::shared_ptr<const PriceBook> m_shownPrices;
    ComparedRunsPtr m_runs;
    std::optional<Verdict> m_groupVerdict;

    SidePicker* m_picker;
    SegmentedControl* m_viewChoice;
    Card* m_banner;
    Label* m_sentence;
    Label* m_detail;
    FigureRow* m_split;
    RunCharts* m_charts;
    DifferencesCard* m_differences;
    SuspectsCard* m_suspects;
    GroupsView* m_groups;
    EmptyState* m_advice;
    QVBoxLayout* m_suggestions;
    QStackedWidget* m_body;
    Job m_job{this};
};

} // namespace tokenspot
