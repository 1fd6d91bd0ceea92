#pragma once

#include "model/ledger/inspection.h"
#include "views/common/card.h"
#include "views/common/job.h"

class QPushButton;

namespace tokenspot {

class FactList;
class Label;
class TableModel;
class TableView;
class TextPreview;

/// The figures of one thing, and then a payload's own text or the payloads that make it up.
class Inspector : public Card {
    Q_OBJECT

public:
    Inspector();

    /// Reads a payload's text in the background. Without a ledger, it shows the inspection alone.
    void inspect(const LedgerPtr& ledger, Inspection inspection);
    const Inspection& inspection() const { return m_inspection; }
    /// A button beside Copy, shown while a payload is.
    QPushButton* addPayloadButton(const QString& text);

signals:
    /// Also when the inspection is of no payload.
    void inspected();
    void payloadChosen(tokenspot::PayloadId payload);
    void fileRequested(const QString& file, int line);

private:
    QWidget* createSourceRow();
    void showSource();
    void readText(const LedgerPtr& ledger);

    Inspection m_inspection;
    Label* m_subtitle;
    FactList* m_facts;
    QPushButton* m_source;
    QWidget* m_sourceRow;
    TextPreview* m_text;
    TableModel* m_partRows;
    TableView* m_parts;
    QWidget* m_buttons;
    QPushButton* m_copy;
    Job m_job{this};
};

} // namespace tokenspot
