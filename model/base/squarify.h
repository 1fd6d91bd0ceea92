#pragma once

#include <QRectF>

#include <span>
#include <vector>

namespace tokenspot {

/// Divides `area` into one rectangle for each weight, in proportion, and as square as Bruls, Huizing and van Wijk's
/// method makes them. Weights are positive, and best given heaviest first.
std::vector<QRectF> squarify(std::span<const double> weights, QRectF area);

} // namespace tokenspot
