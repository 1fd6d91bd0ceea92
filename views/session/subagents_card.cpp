#include "views/session/subagents_card.h"

#include "model/base/numbers.h"
#include "model/base/tr.h"
#include "model/ledger/overview.h"
#include "views/common/label.h"
#include "views/common/segmented_control.h"
#include "views/common/table_model.h"
#include "views/common/table_view.h"

#include <QHeaderView>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace tokenspot {
namespace {

enum LaneColumn : std::uint8_t { TaskColumn, TimeColumn, TypeColumn, ModelColumn };

constexpr int timeColumnWidth = 96;

class LaneDelegate : public QStyledItemDelegate {
public:
    LaneDelegate(const Lanes& lanes, TableModel* rows) : QStyledItemDelegate(rows), m_lanes(lanes), m_rows(rows) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        if (index.column() != TimeColumn)
            return;
        const Lane& lane = laneAt(index);
        const QRectF track = QRectF(option.rect).adjusted(4, 6, -7, -6);
        const QRectF bar(track.left() + lane.begin * track.width(), track.top(),
                         std::max(3.0, (lane.end - lane.begin) * track.width()), track.height());
        painter->fillRect(QRectF(track.left(), track.center().y(), track.width(), 1), theme().border);
        painter->fillRect(bar, lane.thread ? theme().accent : theme().muted);
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        option->font.setBold(!laneAt(index).thread);
        if (index.column() == TimeColumn)
            option->text.clear();
    }

private:
    const Lane& laneAt(const QModelIndex& index) const { return m_lanes.lanes[m_rows->itemAt(index)]; }

    const Lanes& m_lanes;
    const TableModel* m_rows;
};

std::vector<Column> laneColumns(const std::vector<Lane>& lanes)
{
    const auto model = [&](int item) {
        return lanes[item].hasParentsModel ? Tr::tr("%1 (parent's)").arg(lanes[item].model) : lanes[item].model;
    };
    const auto returned = [&](int item) {
        return lanes[item].returnedTokens > 0 ? approximately(formatTokens(lanes[item].returnedTokens)) : QString();
    };
    const auto duration = [&](int item) {
        return lanes[item].thread ? formatDuration(lanes[item].duration) : QString();
    };
    return {
        {.title = Tr::tr("Task"),
         .text =
             [&](int item) { return QString(4 * std::min<qsizetype>(lanes[item].depth, 8), ' ') + lanes[item].name; }},
        {.title = Tr::tr("Time"), .text = duration, .tooltip = duration},
        {.title = Tr::tr("Type"), .text = [&](int item) { return lanes[item].agentType; }},
        {.title = Tr::tr("Model"), .text = model},
        {.title = Tr::tr("Requests"),
         .text = [&](int item) { return formatCount(lanes[item].totals.requests); },
         .number = [&](int item) { return static_cast<double>(lanes[item].totals.requests); }},
        {.title = Tr::tr("Cost"),
         .text = [&](int item) { return costFigure(lanes[item].totals); },
         .number = [&](int item) { return toDollars(lanes[item].totals.cost); },
         .tooltip = [&](int item) { return formatExactMoney(lanes[item].totals.cost); }},
        {.title = Tr::tr("Returned"), .text = returned, .number = [&](int item) {
             return static_cast<double>(lanes[item].returnedTokens);
         }}};
}

} // namespace

SubagentsCard::SubagentsCard()
    : Card(Tr::tr("Subagents")), m_summary(new Label({}, TextStyle::Small, Tone::Muted)),
      m_grouping(new SegmentedControl(Tr::tr("Grouping"), {Tr::tr("By time"), Tr::tr("By type")})),
      m_rows(new TableModel(this)), m_table(new TableView(Tr::tr("Subagents")))
{
    m_table->setModel(m_rows);
    m_table->setSortingEnabled(false);          // It would undo the nesting.
    m_table->setTextElideMode(Qt::ElideMiddle); // Tasks of one fan-out tend to differ at their end.
    m_table->setItemDelegate(new LaneDelegate(m_lanes, m_rows));
    addBesideTitle(m_summary, 1);
    addControl(m_grouping);
    body()->addWidget(m_table, 1);

    connect(m_grouping, &QTabBar::currentChanged, this, &SubagentsCard::fill);
    connect(m_table, &TableView::rowChosen, this, [this](const QModelIndex& index) {
        if (const int item = m_rows->itemAt(index); item >= 0 && m_lanes.lanes[item].thread)
            emit threadChosen(m_lanes.lanes[item].thread);
    });
}

void SubagentsCard::setLedger(const LedgerPtr& ledger)
{
    const bool isSameSession = m_ledger && m_ledger->session->id == ledger->session->id;
    const int scrolledTo = isSameSession ? m_table->verticalScrollBar()->value() : 0;
    m_ledger = ledger;
    fill();
    m_table->verticalScrollBar()->setValue(scrolledTo);
}

void SubagentsCard::setSelection(ThreadId thread)
{
    m_selected = thread;
    const auto lane = std::ranges::find(m_lanes.lanes, thread, &Lane::thread);
    const bool isListed = thread && lane != m_lanes.lanes.end();
    m_table->showCurrent(isListed ? m_rows->indexOf(static_cast<int>(lane - m_lanes.lanes.begin())) : QModelIndex());
}

void SubagentsCard::fill()
{
    m_rows->setTable({}, 0);
    m_lanes = subagentLanes(*m_ledger, m_grouping->currentIndex() == 1);
    m_rows->setTable(laneColumns(m_lanes.lanes), static_cast<int>(m_lanes.lanes.size()));
    m_table->header()->setSectionResizeMode(TypeColumn, QHeaderView::ResizeToContents);
    m_table->header()->setSectionResizeMode(ModelColumn, QHeaderView::ResizeToContents);
    // The tasks need the room. A single type is named by the grouping.
    m_table->header()->setSectionResizeMode(TimeColumn, QHeaderView::Fixed);
    m_table->header()->resizeSection(TimeColumn, timeColumnWidth);
    m_table->setColumnHidden(TypeColumn, std::ranges::adjacent_find(m_lanes.lanes, std::not_equal_to(),
                                                                    &Lane::agentType) == m_lanes.lanes.end());
    m_summary->setText(m_lanes.summary);
    setSelection(m_selected);
}

} // namespace tokenspot
