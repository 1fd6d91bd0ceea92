#pragma once

#include "model/compare/comparison.h"
#include "views/common/card.h"

namespace tokenspot {

/// Each suspect with its evidence and outcome.
class SuspectsCard : public Card {
    Q_OBJECT

public:
    SuspectsCard();

    void setComparison(const Comparison& comparison);

private:
    QVBoxLayout* m_rows;
};

} // namespace tokenspot
