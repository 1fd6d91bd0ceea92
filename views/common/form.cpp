#include "views/common/form.h"

#include <QFormLayout>
#include <QWidget>

namespace tokenspot {

void addField(QFormLayout& form, const QString& label, QWidget* field)
{
    field->setAccessibleName(label);
    form.addRow(label, field);
}

} // namespace tokenspot
