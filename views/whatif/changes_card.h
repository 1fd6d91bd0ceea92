#pragma once

#include "model/whatif/worksheet.h"
#include "views/common/card.h"

class QPushButton;
class QStandardItemModel;

namespace tokenspot {

class TableView;

/// Every change with a check box and its saving, above a row of buttons.
class ChangesCard : public Card {
    Q_OBJECT

public:
    ChangesCard();

    void showChanges(const Worksheet& sheet, const WorksheetResult& result);
    QPushButton* addButton(const QString& text);

signals:
    void switched(int row, bool isOn);
    void editRequested(int row);
    void removeRequested(int row);

private:
    QStandardItemModel* m_model;
    TableView* m_view;
    QHBoxLayout* m_buttons = new QHBoxLayout;
    bool m_isFilling = false;
};

} // namespace tokenspot
