#include "views/compare/groups_view.h"

#include "model/base/tr.h"
#include "model/compare/wording.h"
#include "model/session/labels.h"
#include "views/common/card.h"
#include "views/common/table_model.h"
#include "views/common/table_view.h"
#include "views/compare/compared_runs.h"

#include <QPainter>
#include <QSplitter>
#include <QStyledItemDelegate>

namespace tokenspot {
namespace {

constexpr int spreadColumn = 4;

/// Each side's spread as a line on a scale from zero, with a dot at its median.
class SpreadDelegate : public QStyledItemDelegate {
public:
    using FigureAt = std::function<const GroupFigure&(const QModelIndex&)>;

    SpreadDelegate(FigureAt figureAt, QObject* parent) : QStyledItemDelegate(parent), m_figureAt(std::move(figureAt)) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        const Both<Spread>& spreads = m_figureAt(index).spreads;
        const QRectF room = option.rect.adjusted(12, 0, -12, 0);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        for (const Side side : bothSides) {
            const auto at = [&](std::int64_t value) {
                return QPointF(room.left() + room.width() * shareOf(value, std::max(spreads.a.high, spreads.b.high)),
                               room.center().y() + (side == Side::A ? -4 : 4));
            };
            painter->setPen(QPen(sideColor(side), 2));
            painter->setBrush(sideColor(side));
            painter->drawLine(at(spreads[side].low), at(spreads[side].high));
            painter->drawEllipse(at(spreads[side].median), 2.5, 2.5);
        }
        painter->restore();
    }

private:
    FigureAt m_figureAt;
};

TableView* addTable(Card* card, const QString& name, TableModel* model)
{
    auto* view = new TableView(name);
    view->setModel(model);
    card->body()->addWidget(view);
    return view;
}

} // namespace

GroupsView::GroupsView()
    : m_figures(new TableModel(this)), m_traits(new TableModel(this)), m_pairs(new TableModel(this)),
      m_pairsCard(new Card(Tr::tr("Runs of the same prompt")))
{
    auto* figures = new Card(Tr::tr("Median and spread (A is the upper line)"));
    auto* traits = new Card(Tr::tr("Setup"));
    const auto figureAt = [this](const QModelIndex& index) -> const GroupFigure& {
        return m_groups->figures[m_figures->itemAt(index)];
    };
    addTable(figures, Tr::tr("Medians"), m_figures)
        ->setItemDelegateForColumn(spreadColumn, new SpreadDelegate(figureAt, this));
    addTable(traits, Tr::tr("Setup"), m_traits)->setSortingEnabled(true);
    TableView* pairs = addTable(m_pairsCard, Tr::tr("Pairs"), m_pairs);
    pairs->setSortingEnabled(true);
    connect(pairs, &TableView::activated, this,
            [this](const QModelIndex& index) { emit pairChosen(m_groups->pairs[m_pairs->itemAt(index)].ledgers); });

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(splitPanes(
        "compare-groups", Qt::Vertical,
        {{figures, 420}, {splitPanes("compare-setup", Qt::Horizontal, {{traits, 600}, {m_pairsCard, 580}}), 250}}));
}

void GroupsView::setGroups(GroupComparison groups)
{
    m_groups = std::make_shared<const GroupComparison>(std::move(groups));
    showFigures();
    showTraits();
    showPairs();
    m_pairsCard->setHidden(m_groups->pairs.empty());
}

void GroupsView::showFigures()
{
    const auto groups = m_groups;
    const auto sideColumn = [&](Side side) -> Column {
        return {sideTitle(groups->names, side), [=](int i) { return formatSpread(groups->figures[i], side); },
                [=](int i) { return static_cast<double>(groups->figures[i].spreads[side].median); }};
    };
    m_figures->setTable(
        {{Tr::tr("For each run"), [=](int i) { return groups->figures[i].label; }},
         sideColumn(Side::A),
         sideColumn(Side::B),
         {"B − A", [=](int i) { return formatFigureChange(groups->figures[i]); },
          [=](int i) { return static_cast<double>(groups->figures[i].delta()); }},
         {QString(), [](int) { return QString(); }},
         {Tr::tr("The difference is"), [=](int i) { return contrastLabel(groups->figures[i].contrast); }}},
        static_cast<int>(groups->figures.size()));
}

void GroupsView::showTraits()
{
    const auto groups = m_groups;
    const auto sideColumn = [&](Side side) -> Column {
        return {Tr::tr("Runs of %1").arg(sideNames({})[side]),
                [=](int i) { return formatTraitRuns(groups->traits[i], side); },
                [=](int i) { return groups->traits[i].runs[side]; }};
    };
    m_traits->setTable({{Tr::tr("Kind"), [=](int i) { return groups->traits[i].kind; }},
                        {Tr::tr("Name"), [=](int i) { return groups->traits[i].name; }},
                        sideColumn(Side::A),
                        sideColumn(Side::B)},
                       static_cast<int>(groups->traits.size()));
}

void GroupsView::showPairs()
{
    const auto groups = m_groups;
    const auto sideColumn = [&](Side side) -> Column {
        const auto amount = [=](int i) { return amountOf(groups->pairs[i].ledgers[side]->totals, groups->measure); };
        return {sideNames({})[side], [=](int i) { return formatAmount(amount(i), groups->measure); },
                [=](int i) { return static_cast<double>(amount(i)); }};
    };
    m_pairs->setTable({{Tr::tr("Prompt"),
                        [=](int i) { return sessionLabel(*groups->pairs[i].ledgers.a->session); },
                        {},
                        [](int) { return Tr::tr("Double-click to compare these two runs."); }},
                       sideColumn(Side::A),
                       sideColumn(Side::B),
                       {"B − A", [=](int i) { return formatChange(groups->pairs[i].delta, groups->measure); },
                        [=](int i) { return static_cast<double>(groups->pairs[i].delta); }}},
                      static_cast<int>(groups->pairs.size()));
}

} // namespace tokenspot
