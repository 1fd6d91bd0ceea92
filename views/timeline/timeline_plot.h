#pragma once

#include "views/timeline/timeline_scene.h"

class QCustomPlot;
class QPaintDevice;

namespace tokenspot {

/// Draws a scene through QCustomPlot, which gives it axes, ticks and a grid. The screen and an exported picture take
/// this same path, and the theme is read anew each time.
class TimelinePlot {
public:
    /// `scene` must outlive the plot.
    explicit TimelinePlot(const TimelineScene& scene);
    ~TimelinePlot();

    /// The scene must have been arranged for `size`.
    void paint(QPaintDevice& device, QSize size);

private:
    const TimelineScene& m_scene;
    std::unique_ptr<QCustomPlot> m_plot;
};

} // namespace tokenspot
