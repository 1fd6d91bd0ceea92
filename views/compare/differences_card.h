#pragma once

#include "views/common/card.h"
#include "views/common/job.h"
#include "views/compare/compared_runs.h"

namespace tokenspot {

class DifferenceModel;
class TableView;
class TextPreview;

/// The tree of differences, above the line diff of the chosen one.
class DifferencesCard : public Card {
    Q_OBJECT

public:
    DifferencesCard();

    /// Opens on the most telling difference, or stays as it is where the same runs have grown.
    void setRuns(const ComparedRunsPtr& runs);
    /// -1 for none. Emits nothing.
    void showDifference(int difference);
    /// -1 for none, and for a group.
    int chosenDifference() const;

signals:
    /// -1 for a group.
    void differenceChosen(int difference);
    void navigationRequested(tokenspot::Side side, tokenspot::PayloadId payload);

private:
    void followGrowth(const ComparedRunsPtr& later);
    void loadDiff(int difference);

    ComparedRunsPtr m_runs;
    DifferenceModel* m_model;
    TableView* m_tree;
    TextPreview* m_diff;
    Job m_job{this};
};

} // namespace tokenspot
