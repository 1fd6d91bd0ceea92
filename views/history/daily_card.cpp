#include "views/history/daily_card.h"

#include "model/base/tr.h"
#include "views/common/label.h"
#include "views/common/segmented_control.h"
#include "views/timeline/timeline_chart.h"

#include <QComboBox>

namespace tokenspot {

DailyCard::DailyCard()
    : Card(Tr::tr("Day by day")),
      m_subject(new SegmentedControl(Tr::tr("Chart"), {Tr::tr("Cost"), Tr::tr("Starting context")})),
      m_stack(new QComboBox), m_hint(new Label({}, TextStyle::Small, Tone::Muted)), m_chart(new TimelineChart)
{
    m_stack->setAccessibleName(Tr::tr("Stack by"));
    m_stack->addItem(Tr::tr("By model"), static_cast<int>(Grouping::Model));
    m_stack->addItem(Tr::tr("By project"), static_cast<int>(Grouping::Project));
    m_stack->addItem(Tr::tr("By machine"), static_cast<int>(Grouping::Machine));
    m_stack->addItem(Tr::tr("By agent"), static_cast<int>(Grouping::Agent));
    m_stack->addItem(Tr::tr("By category"), static_cast<int>(Grouping::Category));
    m_chart->setAccessibleName(Tr::tr("Day by day"));
    m_chart->setCostVisible(false);
    addBesideTitle(m_hint, 1);
    addControl(m_stack);
    addControl(m_subject);
    body()->addWidget(m_chart, 1);

    connect(m_subject, &QTabBar::currentChanged, this, &DailyCard::draw);
    connect(m_stack, &QComboBox::currentIndexChanged, this, &DailyCard::draw);
    connect(m_chart, &TimelineChart::spanChosen, this, [this](BarSpan span) {
        const Timeline& days = m_chart->timeline();
        emit daysChosen(span ? dayOfBar(days, span.first) : QDate(), span ? dayOfBar(days, span.last) : QDate());
    });
    connect(m_chart, &TimelineChart::barChosen, this, [this](int bar) {
        if (bar >= 0 && bar < std::ssize(m_starts))
            emit rowChosen({.label = Tr::tr("Median start on %1").arg(m_chart->timeline().titleOf(bar)),
                            .shares = {m_starts[bar]}});
    });
}

void DailyCard::present(HistoryScopePtr scope, History projected)
{
    m_projected = std::move(projected);
    m_scope = std::move(scope);
    draw();
}

bool DailyCard::showsCost() const
{
    return m_subject->currentIndex() == 0;
}

void DailyCard::draw()
{
    m_stack->setVisible(showsCost());
    if (!m_scope)
        return;
    if (showsCost())
        drawCost();
    else
        drawStarts();
}

void DailyCard::drawCost()
{
    const auto stack = static_cast<Grouping>(m_stack->currentData().toInt());
    m_job.start(
        [scope = m_scope, projected = m_projected, stack] {
            const auto recorded = std::make_shared<const Timeline>(costByDay(scope->anyDay, stack, projected));
            if (projected.empty())
                return std::pair(recorded, TimelinePtr());
            return std::pair(std::make_shared<const Timeline>(costByDay(projected, stack, scope->anyDay)), recorded);
        },
        [this](const std::pair<TimelinePtr, TimelinePtr>& drawn) {
            const auto& [days, behind] = drawn;
            m_starts.clear();
            if (days->bars.empty())
                m_hint->setText(Tr::tr("No request has a date."));
            else
                m_hint->setText(behind ? Tr::tr("Recorded (pale) and under the scenario.")
                                       : Tr::tr("Drag across days to filter the page."));
            m_chart->setDragChoosesSpan(true);
            m_chart->setTimeline(days, behind);
            const auto [first, last] = barsOfDays(*days, m_scope->filter.since, m_scope->filter.until);
            m_chart->setSelection({first, last});
        });
}

void DailyCard::drawStarts()
{
    m_job.start([scope = m_scope] { return startingContexts(scope->chosen); },
                [this](StartingContexts starts) {
                    m_starts = std::move(starts.places);
                    m_hint->setText(
                        m_starts.empty()
                            ? Tr::tr("No session starts here.")
                            : Tr::tr("The first request of each day’s median %1 session.").arg(starts.agent));
                    if (!m_projected.empty() && !m_starts.empty())
                        m_hint->setText(Tr::tr("As recorded: %1").arg(m_hint->text()));
                    m_chart->setDragChoosesSpan(false);
                    m_chart->setTimeline(std::make_shared<const Timeline>(std::move(starts.timeline)));
                });
}

} // namespace tokenspot
