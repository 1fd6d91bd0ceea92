#pragma once

#include "model/report/share/documents.h"

#include <QWidget>

#include <functional>

namespace tokenspot {

/// Each write has a job of its own, so that a second does not overtake the first. A failure is shown in a box.
void writeInBackground(QWidget& owner, const std::function<void()>& write);

/// Runs off the window's thread, so it holds what it needs by value.
using DocumentMaker = std::function<Document(MessageText)>;

/// The File menu's entries for a page. `current` returns an empty maker while the page shows nothing.
void addShareActions(QWidget& page, const std::function<DocumentMaker()>& current);

using ChartPainter = std::function<void(QPainter&, const QRect&)>;

/// "Save Chart as PNG" and "as SVG", for a chart's context menu.
void addSaveChartActions(QWidget& chart, const ChartPainter& paint);

} // namespace tokenspot
