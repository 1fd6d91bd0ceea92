#pragma once

#include "views/treemap/tiles.h"

class QColor;
class QPainter;

namespace tokenspot {

int tileHeaderHeight();

/// A frame is a wash of `color`; other tiles are filled with it. Text is drawn as far as it fits.
void paintTile(QPainter& painter, const Tile& tile, const QColor& color, Breakdown::Measure measure);

void paintTileOutline(QPainter& painter, const Tile& tile, const QColor& color, double width);

} // namespace tokenspot
