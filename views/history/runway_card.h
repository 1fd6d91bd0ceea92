#pragma once

#include "model/history/runway.h"
#include "views/common/card.h"
#include "views/common/job.h"

class QDoubleSpinBox;

namespace tokenspot {

class FactList;

/// One window's figures, its allowance, and how long that lasts as recorded and under the scenario.
class RunwayCard : public Card {
    Q_OBJECT

public:
    struct Subject {
        History account;
        LimitWindow window;
        Milliseconds length = 0;
        Allowance allowance;
        HistoryScenario scenario;
        std::shared_ptr<const PriceBook> prices;
    };

    RunwayCard();

    void present(Subject subject);

signals:
    void allowanceEntered();
    void scenarioRequested();

private:
    void saveAllowance();

    FactList* m_facts;
    QDoubleSpinBox* m_allowance;
    Label* m_note;
    Label* m_recorded;
    Label* m_projected;
    Subject m_subject;
    Job m_job{this};
};

} // namespace tokenspot
