#include "app/gui/session_list_model.h"

#include "model/ledger/overview.h"
#include "model/session/labels.h"
#include "views/common/label.h"

#include <algorithm>

namespace tokenspot {

void SessionListModel::setLedgers(const std::vector<LedgerPtr>& ledgers)
{
    if (ledgers == m_ledgers)
        return;
    m_ledgers = ledgers;
    fill();
}

void SessionListModel::setQuery(const SessionQuery& query)
{
    m_query = query;
    fill();
}

LedgerPtr SessionListModel::ledgerAt(const QModelIndex& index) const
{
    return index.isValid() ? m_rows[index.row()].ledger : nullptr;
}

QModelIndex SessionListModel::indexOf(const LedgerPtr& ledger) const
{
    return ledger ? index(static_cast<int>(std::ranges::find(m_rows, ledger, &Row::ledger) - m_rows.begin()))
                  : QModelIndex();
}

int SessionListModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant SessionListModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Row& row = m_rows[index.row()];
    if (role == Qt::DisplayRole)
        return row.ledger ? sessionLabel(*row.ledger->session) : row.heading;
    if (role == Qt::ToolTipRole && row.ledger) {
        const Session& session = *row.ledger->session;
        return plainTooltip(
            QStringList{sessionLabel(session), sessionByline(session), session.files.value(0)}.join('\n'));
    }
    return {};
}

Qt::ItemFlags SessionListModel::flags(const QModelIndex& index) const
{
    return ledgerAt(index) ? QAbstractListModel::flags(index) : Qt::NoItemFlags;
}

void SessionListModel::fill()
{
    beginResetModel();
    m_rows.clear();
    for (const SessionGroup& group : querySessions(m_ledgers, m_query)) {
        if (!group.heading.isEmpty())
            m_rows.push_back({nullptr, group.heading});
        for (const LedgerPtr& ledger : group.ledgers)
            m_rows.push_back({ledger});
    }
    endResetModel();
}

} // namespace tokenspot
