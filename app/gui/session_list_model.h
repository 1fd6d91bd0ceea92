#pragma once

#include "model/ledger/ledger.h"

#include <QAbstractListModel>

namespace tokenspot {

/// The open sessions, each machine's below a heading with its name.
class SessionListModel : public QAbstractListModel {
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    void setLedgers(const std::vector<LedgerPtr>& ledgers);
    /// Keeps the sessions that have every word of `text` in their title, folder, machine, agent or id.
    void setFilter(const QString& text);

    /// Null for a heading.
    LedgerPtr ledgerAt(const QModelIndex& index) const;
    QModelIndex indexOf(const LedgerPtr& ledger) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    struct Row {
        LedgerPtr ledger;
        QString heading;
    };

    void fill();

    std::vector<LedgerPtr> m_ledgers;
    QStringList m_words;
    std::vector<Row> m_rows;
};

} // namespace tokenspot
