#pragma once

#include "model/history/merged_findings.h"
#include "views/common/card.h"
#include "views/common/job.h"

namespace tokenspot {

/// The findings of many sessions, dearest first.
class MergedFindingsCard : public Card {
    Q_OBJECT

public:
    MergedFindingsCard();

    void present(const History& history, const PriceBook& prices);
    /// What the findings propose for subagents.
    std::vector<UseSubagentModel> cheaperModels() const;

signals:
    void trialRequested(const tokenspot::MergedFinding& finding);
    void findingChosen(const tokenspot::MergedFinding& finding);

private:
    void fill();
    QWidget* boxFor(const MergedFinding& finding);

    QVBoxLayout* m_list;
    std::vector<MergedFinding> m_findings;
    std::size_t m_shown;
    Job m_job{this};
};

} // namespace tokenspot
