#pragma once

#include "model/whatif/worksheet.h"
#include "views/common/card.h"

class QComboBox;
class QDoubleSpinBox;
class QSpinBox;

namespace tokenspot {

/// What a script is assumed to be like, and how often it runs.
class AssumptionsCard : public Card {
    Q_OBJECT

public:
    AssumptionsCard();

    /// Emits nothing.
    void showSheet(const Worksheet& sheet, const QStringList& models);
    void writeTo(Worksheet& sheet) const;

signals:
    void edited();

private:
    QComboBox* m_runFrom;
    QComboBox* m_judge;
    QSpinBox* m_judgeInput;
    QSpinBox* m_output;
    QSpinBox* m_runs;
    QDoubleSpinBox* m_writingCost;
};

/// A field for a number of tokens.
QSpinBox* tokenField();

} // namespace tokenspot
