#include "views/history/history_page.h"

#include "model/base/joining.h"
#include "model/base/tr.h"
#include "model/report/history_wording.h"
#include "views/common/figures.h"
#include "views/common/label.h"
#include "views/common/segmented_control.h"
#include "views/history/daily_card.h"
#include "views/history/filter_bar.h"
#include "views/history/history_scenario_dialog.h"
#include "views/history/limits_panel.h"
#include "views/history/merged_findings_card.h"
#include "views/history/ranking_panel.h"
#include "views/history/shares_card.h"

#include <QPushButton>
#include <QSplitter>
#include <QStackedWidget>

namespace tokenspot {

HistoryPage::HistoryPage()
    : m_filterBar(new HistoryFilterBar), m_answer(wrappingLabel({}, TextStyle::Title)), m_figures(new FigureRow),
      m_banner(new Card), m_outcome(wrappingLabel({}, TextStyle::Strong)), m_parts(new QStackedWidget),
      m_daily(new DailyCard), m_ranking(new RankingPanel), m_findings(new MergedFindingsCard), m_shares(new SharesCard),
      m_limits(new LimitsPanel)
{
    m_parts->addWidget(buildSpending());
    m_parts->addWidget(m_limits);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(10);
    layout->addWidget(m_answer);
    layout->addWidget(m_figures);
    layout->addLayout(buildHeader());
    layout->addWidget(m_banner);
    layout->addWidget(m_parts, 1);
    buildBanner();

    connect(m_filterBar, &HistoryFilterBar::changed, this, &HistoryPage::applyFilter);
    connect(m_limits, &LimitsPanel::shareOpened, this, &HistoryPage::openShare);
    connect(m_limits, &LimitsPanel::scenarioRequested, this, &HistoryPage::editScenario);
    connect(&m_filterJob, &Job::failed, m_answer, &Label::setText);
    connect(&m_scenarioJob, &Job::failed, m_outcome, &Label::setText);
}

QString HistoryPage::title() const
{
    return Tr::tr("History");
}

QLayout* HistoryPage::buildHeader()
{
    auto* part = new SegmentedControl(Tr::tr("Part of the history"), {Tr::tr("Spending"), Tr::tr("Limits")});
    auto* whatIf = new QPushButton(Tr::tr("What If…"));
    connect(part, &QTabBar::currentChanged, m_parts, &QStackedWidget::setCurrentIndex);
    connect(whatIf, &QPushButton::clicked, this, &HistoryPage::editScenario);

    auto* header = new QHBoxLayout;
    header->addWidget(part);
    header->addStretch();
    header->addWidget(m_filterBar);
    header->addWidget(whatIf);
    return header;
}

QWidget* HistoryPage::buildSpending()
{
    const auto showRow = [this](const HistoryRow& row) { m_shares->present(row.label, row.shares); };
    connect(m_daily, &DailyCard::daysChosen, m_filterBar, &HistoryFilterBar::setDays);
    connect(m_daily, &DailyCard::rowChosen, this, showRow);
    connect(m_ranking, &RankingPanel::rowChosen, this, showRow);
    connect(m_findings, &MergedFindingsCard::findingChosen, this,
            [this](const MergedFinding& finding) { m_shares->present(finding.title, finding.shares, finding.remedy); });
    connect(m_ranking, &RankingPanel::shareOpened, this, &HistoryPage::openShare);
    connect(m_shares, &SharesCard::shareOpened, this, &HistoryPage::openShare);

    QSplitter* charts = splitPanes("history-charts", Qt::Vertical, {{m_daily, 270}, {m_ranking, 390}});
    QSplitter* side = splitPanes("history-side", Qt::Vertical, {{m_findings, 390}, {m_shares, 270}});
    return splitPanes("history-spending", Qt::Horizontal, {{charts, 870}, {side, 320, false}});
}

void HistoryPage::buildBanner()
{
    QPushButton* clear = linkButton(Tr::tr("Clear"));
    connect(clear, &QPushButton::clicked, this, [this] {
        m_scenario = {};
        applyScenario();
    });
    m_banner->setTone(Tone::Accent);
    m_banner->addBesideTitle(m_outcome, 1);
    m_banner->addControl(clear);
    m_banner->hide();
}

void HistoryPage::present(const PageInput& input)
{
    if (input.ledgers == m_history && input.prices == m_prices)
        return;
    m_history = input.ledgers;
    m_prices = input.prices;
    m_filterBar->offerChoicesOf(m_history);
    applyFilter();
}

void HistoryPage::applyFilter()
{
    struct Filtered {
        HistoryScopePtr scope;
        QString answer;
    };
    m_filterJob.start(
        [history = m_history, filter = m_filterBar->filter(), prices = m_prices] {
            const auto scope = std::make_shared<const HistoryScope>(scopeOf(history, filter, *prices));
            const std::optional<Notice> undated = undatedNotice(*scope);
            return Filtered{scope, joinSentences({historyAnswer(*scope), undated ? undated->message : QString()})};
        },
        [this](const Filtered& filtered) {
            m_scope = filtered.scope;
            m_answer->setText(filtered.answer);
            m_figures->setFacts(historyFigures(*m_scope));
            m_daily->present(m_scope);
            m_findings->present(m_scope->chosen, *m_prices);
            applyScenario();
        });
}

void HistoryPage::applyScenario()
{
    if (!m_scope)
        return;
    m_limits->present(m_scope, m_scenario, m_prices);
    m_ranking->present(m_scope->chosen, {});
    m_banner->setVisible(!m_scenario.changes.empty());
    if (m_scenario.changes.empty()) {
        m_scenarioJob.cancel();
        return;
    }
    m_outcome->setText(Tr::tr("Replaying the sessions…"));
    m_scenarioJob.start(
        [scope = m_scope, changes = m_scenario.changes, prices = m_prices](const Progress& progress) {
            return replayHistory(scope->chosen, changes, *prices, progress.stop);
        },
        [this](const History& projected) {
            m_outcome->setText(scenarioOutcome(m_scope->totals, totalsOf(projected)));
            m_ranking->present(m_scope->chosen, projected);
        });
}

void HistoryPage::editScenario()
{
    if (!m_prices)
        return;
    auto* dialog = new HistoryScenarioDialog(m_scenario, subagentTypesIn(m_history), m_prices->models(), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        m_scenario = dialog->scenario();
        applyScenario();
    });
    dialog->open();
}

void HistoryPage::openShare(const SessionShare& share)
{
    emit navigationRequested({"session", {share.session}, share.payload, share.request});
}

} // namespace tokenspot
