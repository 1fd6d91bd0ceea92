#pragma once

#include "model/history/runway.h"
#include "views/common/card.h"
#include "views/common/job.h"

class QDoubleSpinBox;

namespace tokenspot {

class FactList;

/// The allowances that the user entered for windows of this length, by agent.
QHash<QString, NanoUsd> enteredAllowances(Milliseconds length);

/// A field for an allowance in dollars. At 0 it shows `zeroText`.
QDoubleSpinBox* allowanceField(const QString& accessibleName, const QString& zeroText);
NanoUsd allowanceIn(const QDoubleSpinBox& field);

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
