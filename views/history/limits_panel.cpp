#include "views/history/limits_panel.h"

#include "model/base/numbers.h"
#include "model/base/tr.h"
#include "model/history/charts.h"
#include "model/report/history_wording.h"
#include "model/session/labels.h"
#include "views/common/label.h"
#include "views/common/segmented_control.h"
#include "views/common/table_view.h"
#include "views/history/history_columns.h"
#include "views/history/runway_card.h"
#include "views/timeline/timeline_chart.h"

#include <QSplitter>

namespace tokenspot {
namespace {

std::vector<Column> spenderColumns(const std::shared_ptr<const std::vector<Spender>>& spenders, bool areSubagents,
                                   const Totals& whole)
{
    const auto spender = [spenders](int item) -> const Spender& { return (*spenders)[item]; };
    const auto totals = [spender](int item) { return spender(item).totals; };
    const auto session = [spender](int item) { return sessionLabel(*spender(item).session); };
    const auto thread = [spender](int item) -> const Thread& {
        return spender(item).session->threads[spender(item).thread];
    };

    std::vector<Column> columns;
    if (areSubagents)
        columns = {
            {.title = Tr::tr("Subagent"),
             .text = [=](int item) { return threadLabel(thread(item)); },
             .tooltip = [=](int item) { return Tr::tr("%1, in “%2”").arg(threadLabel(thread(item)), session(item)); }},
            {.title = Tr::tr("Type"), .text = [=](int item) { return thread(item).agentType; }},
            {.title = Tr::tr("Model"),
             .text = [=](int item) { return spender(item).session->requests[spender(item).first].charge.model; }}};
    else
        columns = {{.title = Tr::tr("Session"), .text = session},
                   {.title = Tr::tr("Subagents"),
                    .text = [=](int item) { return formatCount(spender(item).subagents); },
                    .number = [=](int item) { return spender(item).subagents; }}};
    columns.insert(columns.end(),
                   {requestsColumn(totals), costColumn(Tr::tr("Cost"), totals), shareColumn(totals, whole)});
    return columns;
}

} // namespace

LimitsPanel::LimitsPanel()
    : m_length(new SegmentedControl(Tr::tr("Window length"), {Tr::tr("Five hours"), Tr::tr("Week")})),
      m_windowTable(new TableView(Tr::tr("Windows"))), m_windowRows(new TableModel(this)), m_course(new Card),
      m_answer(wrappingLabel()), m_chart(new TimelineChart),
      m_spenderKind(new SegmentedControl(Tr::tr("Spenders"), {Tr::tr("Sessions"), Tr::tr("Subagents")})),
      m_spenderTable(new TableView(Tr::tr("Who spent it"))), m_spenderRows(new TableModel(this)),
      m_runway(new RunwayCard)
{
    m_chart->setAccessibleName(Tr::tr("Running total of the window"));
    m_chart->setCostVisible(false);
    m_course->body()->addWidget(m_answer);
    m_course->body()->addWidget(m_chart, 1);

    QSplitter* top = splitPanes("history-windows", Qt::Horizontal, {{buildWindowsCard(), 560}, {m_course, 630}});
    QSplitter* bottom =
        splitPanes("history-spenders", Qt::Horizontal, {{buildSpendersCard(), 760}, {m_runway, 430, false}});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(splitPanes("history-limits", Qt::Vertical, {{top, 330}, {bottom, 330}}));

    connect(m_runway, &RunwayCard::allowanceEntered, this, &LimitsPanel::listWindows);
    connect(m_runway, &RunwayCard::scenarioRequested, this, &LimitsPanel::scenarioRequested);
}

QWidget* LimitsPanel::buildWindowsCard()
{
    auto* card = new Card(Tr::tr("Windows"));
    card->addControl(m_length);
    card->body()->addWidget(m_windowTable, 1);
    m_windowTable->setModel(m_windowRows);
    m_windowTable->setSortingEnabled(true);
    connect(m_length, &QTabBar::currentChanged, this, &LimitsPanel::listWindows);
    connect(m_windowTable, &TableView::rowChosen, this,
            [this](const QModelIndex& index) { chooseWindow(m_windowRows->itemAt(index)); });
    return card;
}

QWidget* LimitsPanel::buildSpendersCard()
{
    auto* card = new Card(Tr::tr("Who spent it"));
    card->addBesideTitle(new Label(Tr::tr("Double-click a row to open it."), TextStyle::Small, Tone::Muted), 1);
    card->addControl(m_spenderKind);
    card->body()->addWidget(m_spenderTable, 1);
    m_spenderTable->setModel(m_spenderRows);
    m_spenderTable->setSortingEnabled(true);
    connect(m_spenderKind, &QTabBar::currentChanged, this, &LimitsPanel::showSpenders);
    connect(m_spenderTable, &TableView::activated, this, [this](const QModelIndex& index) {
        const Spender& spender = shownSpenders()[m_spenderRows->itemAt(index)];
        emit shareOpened({.session = spender.session, .request = spender.first});
    });
    return card;
}

void LimitsPanel::present(HistoryScopePtr scope, const HistoryScenario& scenario,
                          std::shared_ptr<const PriceBook> prices)
{
    m_scope = std::move(scope);
    m_scenario = scenario;
    m_prices = std::move(prices);
    listWindows();
}

void LimitsPanel::listWindows()
{
    if (!m_scope)
        return;
    const Grouping grouping = m_length->currentIndex() == 0 ? Grouping::Window : Grouping::Week;
    m_listJob.start(
        [scope = m_scope, grouping, entered = enteredAllowances(m_scope->windowsFor(grouping).length)] {
            const LimitWindows& windows = scope->windowsFor(grouping);
            auto listed = std::make_shared<std::vector<Listed>>();
            for (const LimitWindow& window : windowsUsedBy(scope->chosen, windows))
                listed->push_back({window, windows.allowanceFor(window, entered.value(window.agent))});
            return listed;
        },
        [this](const std::shared_ptr<const std::vector<Listed>>& listed) { showWindows(listed); });
}

void LimitsPanel::showWindows(const std::shared_ptr<const std::vector<Listed>>& listed)
{
    m_listed = listed;
    const auto window = [listed](int item) -> const LimitWindow& { return (*listed)[item].window; };
    std::vector<Column> columns{
        {.title = Tr::tr("Opened", "when a window began"),
         .text = [=](int item) { return momentLabel(window(item).begin); },
         .tooltip = [=](int item) { return windowLabel(window(item)); },
         .swatch = [=](int item) { return window(item).hits.empty() ? theme().border : theme().caution; }},
        {.title = Tr::tr("Agent"), .text = [=](int item) { return window(item).agent; }},
        costColumn(Tr::tr("Cost"), [=](int item) { return window(item).totals; }),
        {.title = Tr::tr("Burn rate"),
         .text = [=](int item) { return burnRateLabel(window(item)); },
         .number = [=](int item) { return static_cast<double>(window(item).burnRate()); }},
        {.title = Tr::tr("Limit"),
         .text = [=](int item) { return windowUseLabel(window(item), (*listed)[item].allowance); },
         .number = [=](int item) { return windowUse(window(item), (*listed)[item].allowance); }}};
    m_windowRows->setTable(std::move(columns), static_cast<int>(listed->size()));

    // The window chosen before, or else the latest with a hit, or else the latest.
    auto chosen = std::ranges::find_if(*listed, [this](const Listed& each) { return each.window.key == m_chosen.key; });
    if (chosen == listed->end())
        chosen = std::ranges::find_if(*listed, [](const Listed& each) { return !each.window.hits.empty(); });
    const int item = chosen == listed->end() ? 0 : static_cast<int>(chosen - listed->begin());
    m_windowTable->showCurrent(m_windowRows->indexOf(item));
    chooseWindow(item);
}

void LimitsPanel::chooseWindow(int item)
{
    const Listed chosen = item < std::ssize(*m_listed) ? (*m_listed)[item] : Listed();
    m_runway->present({m_scope->account, chosen.window, m_length->currentIndex() == 0 ? fiveHours : oneWeek,
                       chosen.allowance, m_scenario, m_prices});
    m_windowJob.start(
        [scope = m_scope, window = chosen.window] {
            return std::pair(std::make_shared<const WindowSpenders>(spendersIn(scope->account, window)),
                             std::make_shared<const Timeline>(windowTimeline(scope->account, window)));
        },
        [this, window = chosen.window](const auto& result) {
            const bool isAnother = window.key != m_chosen.key || window.end != m_chosen.end;
            m_chosen = window;
            m_spenders = result.first;
            m_course->setTitle(window.key.isEmpty() ? Tr::tr("No request has a date.")
                                                    : Tr::tr("Running total, %1").arg(windowLabel(window)));
            m_answer->setText(windowAnswer(window, *m_spenders));
            m_chart->setTimeline(result.second);
            if (isAnother)
                m_chart->showAll();
            showSpenders();
        });
}

const std::vector<Spender>& LimitsPanel::shownSpenders() const
{
    return m_spenderKind->currentIndex() == 0 ? m_spenders->sessions : m_spenders->subagents;
}

void LimitsPanel::showSpenders()
{
    m_spenderRows->setTable(
        spenderColumns({m_spenders, &shownSpenders()}, m_spenderKind->currentIndex() == 1, m_chosen.totals),
        static_cast<int>(shownSpenders().size()));
}

} // namespace tokenspot
