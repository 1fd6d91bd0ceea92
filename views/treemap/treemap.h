#pragma once

#include "views/treemap/tiles.h"

#include <QWidget>

#include <functional>

namespace tokenspot {

/// Nested tiles whose areas are a breakdown's weights. A click or the arrow keys choose a tile, a double click or
/// Enter zooms in, and Backspace zooms out. Actions added with addAction() join its context menu.
class Treemap : public QWidget {
    Q_OBJECT

public:
    using ColorOf = std::function<QColor(NodeId)>;

    Treemap();

    /// The selection is cleared. A zoom stays where the new breakdown has a group of the same name.
    void setBreakdown(BreakdownPtr breakdown);
    const Breakdown& breakdown() const { return *m_breakdown; }
    /// In place of the categories' colours. Called while painting, so it may read theme().
    void setColors(ColorOf colorOf);
    QColor colorOf(NodeId node) const;
    /// Fills this share of the width, so that two treemaps can be in proportion.
    void setFilledShare(double share);

    /// Emits no nodeChosen(), and zooms out where the node is out of scope.
    void setSelection(NodeId node);
    NodeId selection() const { return m_selected; }

    void setScope(TreemapScope scope);
    TreemapScope scope() const { return m_scope; }

    const std::vector<Tile>& tiles() const { return m_tiles; }
    /// Of the tile that shows or holds the node; null where there is none.
    QRect rectOf(NodeId node) const;
    /// Paints the tiles in scope, without a background, at any size.
    void paintOn(QPainter& painter, const QRect& rect) const;

    QSize minimumSizeHint() const override { return {120, 90}; }

signals:
    void nodeChosen(tokenspot::NodeId node);
    void scopeChanged();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    std::vector<Tile> tilesFor(QRect rect) const;
    void layOut();
    int tileAt(QPoint point) const;
    QString tooltipOf(const Tile& tile) const;
    void choose(int tile);
    void step(QPoint direction);
    void zoomInto(int tile);
    void zoomOut();

    BreakdownPtr m_breakdown = std::make_shared<Breakdown>();
    ColorOf m_colorOf;
    double m_filledShare = 1;
    TreemapScope m_scope;
    NodeId m_selected;
    std::vector<Tile> m_tiles;
    int m_selectedTile = -1;
    int m_hoveredTile = -1;
};

} // namespace tokenspot
