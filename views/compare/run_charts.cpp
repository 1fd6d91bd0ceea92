#include "views/compare/run_charts.h"

#include "model/base/tr.h"
#include "model/compare/wording.h"
#include "views/common/card.h"
#include "views/common/label.h"
#include "views/timeline/timeline_chart.h"
#include "views/treemap/treemap.h"

namespace tokenspot {

RunCharts::RunCharts()
    : m_panels{createPanel(Side::A), createPanel(Side::B)}, m_overlayCard(new Card), m_overlay(new TimelineChart)
{
    auto* sideBySide = new QWidget;
    auto* row = new QHBoxLayout(sideBySide);
    row->setContentsMargins({});
    row->setSpacing(cardGap);
    row->addWidget(m_panels.a.card, 1);
    row->addWidget(m_panels.b.card, 1);
    addWidget(sideBySide);

    m_overlay->setAccessibleName(Tr::tr("Both timelines"));
    m_overlay->setCostVisible(false);
    m_overlayCard->body()->addWidget(m_overlay);
    addWidget(m_overlayCard);
    m_panels.a.timeline->linkRangeWith(m_panels.b.timeline);
    m_panels.a.timeline->linkRangeWith(m_overlay);
    m_panels.b.timeline->linkRangeWith(m_overlay);
}

RunCharts::SidePanel RunCharts::createPanel(Side side)
{
    const QString letter = sideNames({})[side];
    const SidePanel panel{new Card(letter), new Label({}, TextStyle::Strong), new TimelineChart, new Treemap};
    panel.timeline->setAccessibleName(Tr::tr("Timeline of %1").arg(letter));
    panel.timeline->setLegendVisible(false);
    panel.timeline->setCostVisible(false);
    panel.treemap->setAccessibleName(Tr::tr("Treemap of %1").arg(letter));
    panel.treemap->setColors(
        [this, side](NodeId node) { return differenceColor(m_runs->breakdowns[side].statuses[node]); });
    connect(panel.treemap, &Treemap::nodeChosen, this, [this, side](NodeId node) {
        if (const int difference = node ? m_runs->breakdowns[side].differences[node] : -1; difference >= 0)
            emit differenceChosen(difference);
    });

    auto* charts = new QHBoxLayout;
    charts->addWidget(panel.timeline, 2);
    charts->addWidget(panel.treemap, 3);
    panel.card->addControl(panel.summary);
    panel.card->body()->addLayout(charts);
    return panel;
}

void RunCharts::setRuns(ComparedRunsPtr runs)
{
    const bool keepsZoom = m_runs && continuesIn(runs->comparison, m_runs->comparison) && m_overlay->isZoomed();
    const AxisRange zoom = m_overlay->visibleRange();
    m_runs = std::move(runs);
    const Comparison& comparison = m_runs->comparison;
    const Both<TimelinePtr>& timelines = m_runs->timelines;
    for (const Side side : bothSides) {
        const SidePanel& panel = m_panels[side];
        panel.card->setTitle(sideTitle(comparison.names, side));
        panel.summary->setText(sideSummary(comparison, side));
        panel.timeline->setTimeline(timelines[side]);
        panel.treemap->setBreakdown(m_runs->breakdowns[side].breakdown);
        panel.treemap->setFilledShare(m_runs->breakdowns[side].share);
    }
    // The taller run would hide the other, so it goes behind.
    const Side behind = timelines.a->tallest() >= timelines.b->tallest() ? Side::A : Side::B;
    m_overlay->setTimeline(timelines[opposite(behind)], timelines[behind]);
    m_overlayCard->setTitle(
        Tr::tr("%1 in front, %2 pale behind it").arg(comparison.names[opposite(behind)], comparison.names[behind]));
    const TimelineScale scale = scaleOf({timelines.a, timelines.b});
    const std::array charts{m_panels.a.timeline, m_panels.b.timeline, m_overlay};
    for (TimelineChart* chart : charts)
        chart->setScale(scale);
    for (TimelineChart* chart : charts)
        chart->setVisibleRange(keepsZoom ? zoom : scale.extent);
}

void RunCharts::showDifference(int difference)
{
    for (const Side side : bothSides) {
        const PayloadId payload =
            difference < 0 ? PayloadId() : m_runs->comparison.differences[difference].payloads[side];
        m_panels[side].treemap->setSelection(m_runs->breakdowns[side].breakdown->leafOf(payload));
    }
}

} // namespace tokenspot
