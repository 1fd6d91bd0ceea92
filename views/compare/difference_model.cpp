#include "views/compare/difference_model.h"

#include "model/base/numbers.h"
#include "model/base/tr.h"
#include "model/compare/wording.h"
#include "views/common/label.h"

namespace tokenspot {
namespace {

QVariant sectionAlignment(int section)
{
    return static_cast<int>(Qt::AlignVCenter | (section == DifferenceModel::Name ? Qt::AlignLeft : Qt::AlignRight));
}

} // namespace

void DifferenceModel::setRuns(ComparedRunsPtr runs)
{
    beginResetModel();
    m_runs = std::move(runs);
    endResetModel();
}

const DifferenceNode& DifferenceModel::nodeAt(const QModelIndex& index) const
{
    return m_runs->tree.nodes[index.isValid() ? DifferenceNodeId{static_cast<std::int32_t>(index.internalId())}
                                              : DifferenceTree::root];
}

QModelIndex DifferenceModel::indexOf(DifferenceNodeId node) const
{
    return node > DifferenceTree::root ? createIndex(m_runs->tree.nodes[node].row, 0, static_cast<quintptr>(node.value))
                                       : QModelIndex();
}

QModelIndex DifferenceModel::index(int row, int column, const QModelIndex& parent) const
{
    if (!hasIndex(row, column, parent))
        return {};
    return createIndex(row, column, static_cast<quintptr>(nodeAt(parent).children[row].value));
}

QModelIndex DifferenceModel::parent(const QModelIndex& child) const
{
    return child.isValid() ? indexOf(nodeAt(child).parent) : QModelIndex();
}

int DifferenceModel::rowCount(const QModelIndex& parent) const
{
    return m_runs && parent.column() <= 0 ? static_cast<int>(nodeAt(parent).children.size()) : 0;
}

int DifferenceModel::columnCount(const QModelIndex& /*parent*/) const
{
    return SectionCount;
}

QVariant DifferenceModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const DifferenceNode& node = nodeAt(index);
    const bool isQuiet = index.column() == Status || node.status == DifferenceStatus::Same;
    switch (role) {
    case Qt::DisplayRole: return textOf(node, index.column());
    case Qt::ToolTipRole: return factsTooltip(node.label, splitFacts(m_runs->comparison, node.split));
    case Qt::DecorationRole: return index.column() == Name ? QVariant(differenceColor(node.status)) : QVariant();
    case Qt::ForegroundRole: return isQuiet ? QVariant(theme().muted) : QVariant();
    case Qt::TextAlignmentRole: return sectionAlignment(index.column());
    case shareRole: return shareOf(node.split.sum(), m_runs->tree.largest);
    default: return {};
    }
}

QVariant DifferenceModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::DisplayRole)
        return QStringList{Tr::tr("Payload"), {}, "A", "B", "B − A"}.value(section);
    return role == Qt::TextAlignmentRole ? sectionAlignment(section) : QVariant();
}

QString DifferenceModel::textOf(const DifferenceNode& node, int section) const
{
    switch (section) {
    case Name: return node.label;
    case Status: return differenceStatusLabel(node.status);
    case SizeA: return formatEstimate(node.tokens.a);
    case SizeB: return formatEstimate(node.tokens.b);
    case Change: return formatChange(node.split.sum(), m_runs->comparison.measure);
    default: return {};
    }
}

} // namespace tokenspot
