#pragma once

#include "model/base/units.h"

#include <QHash>
#include <QString>

class QDoubleSpinBox;

namespace tokenspot {

/// The allowances that the user entered for windows of this length, by agent.
QHash<QString, NanoUsd> enteredAllowances(Milliseconds length);
void saveEnteredAllowance(Milliseconds length, const QString& agent, NanoUsd allowance);

/// A field for an allowance in dollars. At 0 it shows `zeroText`.
QDoubleSpinBox* allowanceField(const QString& accessibleName, const QString& zeroText);
NanoUsd allowanceIn(const QDoubleSpinBox& field);

} // namespace tokenspot
