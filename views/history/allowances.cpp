#include "views/history/allowances.h"
#include "model/base/settings_file.h"

#include <QDoubleSpinBox>

#include <cmath>

namespace tokenspot {
namespace {

QString allowanceGroup(Milliseconds length)
{
    return QString("nano-usd-in-%1-min").arg(length / oneMinute);
}

} // namespace

QHash<QString, NanoUsd> enteredAllowances(Milliseconds length)
{
    SettingsFile settings("allowances");
    settings.beginGroup(allowanceGroup(length));
    QHash<QString, NanoUsd> allowances;
    for (const QString& agent : settings.childKeys())
        allowances[agent] = settings.value(agent).toLongLong();
    return allowances;
}

void saveEnteredAllowance(Milliseconds length, const QString& agent, NanoUsd allowance)
{
    SettingsFile settings("allowances");
    settings.beginGroup(allowanceGroup(length));
    settings.setValue(agent, qint64{allowance});
}

QDoubleSpinBox* allowanceField(const QString& accessibleName, const QString& zeroText)
{
    auto* field = new QDoubleSpinBox;
    field->setAccessibleName(accessibleName);
    field->setRange(0, 1'000'000);
    field->setPrefix("$");
    field->setSpecialValueText(zeroText);
    field->setKeyboardTracking(false);
    return field;
}

NanoUsd allowanceIn(const QDoubleSpinBox& field)
{
    return std::llround(field.value() * oneDollar);
}

} // namespace tokenspot
