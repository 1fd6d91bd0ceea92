#pragma once

#include "views/compare/compared_runs.h"

#include <QAbstractItemModel>

namespace tokenspot {

/// The tree of differences, for an item view.
class DifferenceModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Section : std::uint8_t { Name, Status, SizeA, SizeB, Change, Bar, SectionCount };
    /// The row's difference as a share of the largest, from -1 to 1.
    static constexpr int shareRole = Qt::UserRole;

    using QAbstractItemModel::QAbstractItemModel;

    void setRuns(ComparedRunsPtr runs);
    const DifferenceNode& nodeAt(const QModelIndex& index) const;
    QModelIndex indexOf(DifferenceNodeId node) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString textOf(const DifferenceNode& node, int section) const;

    ComparedRunsPtr m_runs;
};

} // namespace tokenspot
