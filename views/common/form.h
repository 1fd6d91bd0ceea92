#pragma once

#include <QString>

class QFormLayout;
class QWidget;

namespace tokenspot {

/// Adds a row whose label is also the field's accessible name.
void addField(QFormLayout& form, const QString& label, QWidget* field);

} // namespace tokenspot
