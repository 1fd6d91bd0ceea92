#pragma once

#include "model/history/session_query.h"

#include <QAbstractListModel>

namespace tokenspot {

/// The open sessions, filtered and sorted, with a heading for each group.
class SessionListModel : public QAbstractListModel {
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    void setLedgers(const std::vector<LedgerPtr>& ledgers);
    void setQuery(const SessionQuery& query);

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
    SessionQuery m_query;
    std::vector<Row> m_rows;
};

} // namespace tokenspot
