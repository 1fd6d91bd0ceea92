#pragma once

#include "views/compare/compared_runs.h"

#include <QStackedWidget>

namespace tokenspot {

class Card;
class Label;
class TimelineChart;
class Treemap;

/// A timeline and a treemap for each run, on common scales; or one timeline over the other.
class RunCharts : public QStackedWidget {
    Q_OBJECT

public:
    RunCharts();

    void setRuns(ComparedRunsPtr runs);
    void setOverlaid(bool overlaid) { setCurrentIndex(overlaid ? 1 : 0); }
    /// Marks its tiles; -1 for none.
    void showDifference(int difference);

signals:
    void differenceChosen(int difference);

private:
    struct SidePanel {
        Card* card = nullptr;
        Label* summary = nullptr;
        TimelineChart* timeline = nullptr;
        Treemap* treemap = nullptr;
    };

    SidePanel createPanel(Side side);

    ComparedRunsPtr m_runs;
    Both<SidePanel> m_panels;
    Card* m_overlayCard;
    TimelineChart* m_overlay;
};

} // namespace tokenspot
