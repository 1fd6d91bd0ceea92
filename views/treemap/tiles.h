#pragma once

#include "model/ledger/breakdown.h"

#include <QRect>

namespace tokenspot {

/// What fills a treemap: a node's children, from the `firstChild`th on.
struct TreemapScope {
    NodeId node = Breakdown::root;
    int firstChild = 0;

    bool operator==(const TreemapScope&) const = default;
};

struct Tile {
    enum class Kind : std::uint8_t {
        Solid,     ///< A leaf, or a group too small to open.
        Frame,     ///< A group's header and border. Its children's tiles follow it.
        Remainder, ///< The children of `node` from `firstChild` on, each too small to draw.
    };

    Kind kind = Kind::Solid;
    NodeId node;
    int firstChild = 0;
    QRect rect;
    QString label;
    std::int64_t weight = 0;
    qsizetype repeated = 0; ///< How much of the label's start repeats the header above it, and need not be drawn.
};

/// In painting order. However large the breakdown, there are no more tiles than `area` has room for.
std::vector<Tile> layOutTiles(const Breakdown& breakdown, TreemapScope scope, const QRect& area, int headerHeight);

/// The position of the tile that shows a node, or else of the one that holds it. -1 where it is out of scope.
int tileOf(const std::vector<Tile>& tiles, const Breakdown& breakdown, NodeId node);

/// The position of the nearest tile from `from` in the direction of a unit vector; `from` where there is none.
int neighbourOf(const std::vector<Tile>& tiles, int from, QPoint direction);

} // namespace tokenspot
