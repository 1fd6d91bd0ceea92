#include "views/treemap/treemap.h"

#include "model/base/numbers.h"
#include "model/base/tr.h"
#include "model/ledger/breakdown_queries.h"
#include "views/common/exports.h"
#include "views/common/label.h"
#include "views/treemap/tile_painting.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <utility>

namespace tokenspot {

Treemap::Treemap()
{
    setAccessibleName(Tr::tr("Treemap"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    addAction(Tr::tr("Zoom In"), this, [this] { zoomInto(m_selectedTile); });
    addAction(Tr::tr("Zoom Out"), this, &Treemap::zoomOut);
    addAction(Tr::tr("Copy Name"), QKeySequence::Copy, this, [this] {
        if (m_selected)
            QGuiApplication::clipboard()->setText(breakdown().nodes[m_selected].label);
    })->setShortcutContext(Qt::WidgetShortcut);
    addSaveChartActions(*this, [this](QPainter& painter, const QRect& rect) { paintOn(painter, rect); });
}

void Treemap::setBreakdown(BreakdownPtr breakdown)
{
    const QStringList zoomedPath = pathOf(*m_breakdown, m_scope.node);
    m_breakdown = breakdown ? std::move(breakdown) : std::make_shared<Breakdown>();
    m_selected = {};
    m_scope = {deepestGroupOn(*m_breakdown, zoomedPath)};
    layOut();
    emit scopeChanged();
}

void Treemap::setColors(ColorOf colorOf)
{
    m_colorOf = std::move(colorOf);
    update();
}

QColor Treemap::colorOf(NodeId node) const
{
    return m_colorOf ? m_colorOf(node) : theme().color(breakdown().nodes[node].category);
}

void Treemap::setFilledShare(double share)
{
    m_filledShare = share;
    layOut();
}

void Treemap::setSelection(NodeId node)
{
    if (node == m_selected)
        return;
    m_selected = node;
    if (node && !isWithin(breakdown(), node, m_scope.node))
        setScope({});
    m_selectedTile = tileOf(m_tiles, breakdown(), node);
    update();
}

void Treemap::setScope(TreemapScope scope)
{
    if (scope == m_scope)
        return;
    m_scope = scope;
    layOut();
    emit scopeChanged();
}

QRect Treemap::rectOf(NodeId node) const
{
    const int tile = tileOf(m_tiles, breakdown(), node);
    return tile < 0 ? QRect() : m_tiles[tile].rect;
}

void Treemap::paintOn(QPainter& painter, const QRect& rect) const
{
    painter.save();
    for (const Tile& tile : tilesFor(rect))
        paintTile(painter, tile, colorOf(tile.node), breakdown().measure);
    painter.restore();
}

bool Treemap::event(QEvent* event)
{
    const auto hover = [this](int tile) {
        if (std::exchange(m_hoveredTile, tile) != tile)
            update();
    };
    switch (event->type()) {
    case QEvent::Resize: layOut(); break;
    case QEvent::Leave: hover(-1); break;
    case QEvent::MouseMove: hover(tileAt(static_cast<QMouseEvent*>(event)->pos())); break;
    case QEvent::ToolTip: {
        const auto* help = static_cast<QHelpEvent*>(event);
        const int tile = tileAt(help->pos());
        QToolTip::showText(help->globalPos(), tile < 0 ? QString() : tooltipOf(m_tiles[tile]), this);
        return true;
    }
    default: break;
    }
    return QWidget::event(event);
}

void Treemap::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    for (const Tile& tile : m_tiles)
        paintTile(painter, tile, colorOf(tile.node), breakdown().measure);
    if (m_hoveredTile >= 0)
        paintTileOutline(painter, m_tiles[m_hoveredTile], theme().text, 1);
    if (m_selectedTile >= 0)
        paintTileOutline(painter, m_tiles[m_selectedTile], theme().text, 2);
}

void Treemap::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::BackButton)
        zoomOut();
    else
        choose(tileAt(event->pos()));
}

void Treemap::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton)
        zoomInto(tileAt(event->pos()));
}

void Treemap::keyPressEvent(QKeyEvent* event)
{
    switch (event->key()) {
    case Qt::Key_Left: step({-1, 0}); break;
    case Qt::Key_Right: step({1, 0}); break;
    case Qt::Key_Up: step({0, -1}); break;
    case Qt::Key_Down: step({0, 1}); break;
    case Qt::Key_Return:
    case Qt::Key_Enter: zoomInto(m_selectedTile); break;
    case Qt::Key_Backspace:
    case Qt::Key_Escape: zoomOut(); break;
    default: QWidget::keyPressEvent(event);
    }
}

std::vector<Tile> Treemap::tilesFor(QRect rect) const
{
    rect.setWidth(qRound(rect.width() * m_filledShare));
    return layOutTiles(breakdown(), m_scope, rect, tileHeaderHeight());
}

void Treemap::layOut()
{
    m_tiles = tilesFor(rect());
    m_selectedTile = tileOf(m_tiles, breakdown(), m_selected);
    m_hoveredTile = -1;
    update();
}

int Treemap::tileAt(QPoint point) const
{
    int tile = static_cast<int>(m_tiles.size()) - 1;
    while (tile >= 0 && !m_tiles[tile].rect.contains(point))
        --tile;
    return tile;
}

QString Treemap::tooltipOf(const Tile& tile) const
{
    if (tile.kind == Tile::Kind::Remainder)
        return factsTooltip(tile.label, {{Tr::tr("Together"), formatWeight(breakdown().measure, tile.weight)}},
                            Tr::tr("Double-click to see them."));
    const BreakdownNode& node = breakdown().nodes[tile.node];
    return factsTooltip(node.label, nodeFacts(breakdown(), tile.node), pathOf(breakdown(), node.parent).join(" › "));
}

void Treemap::choose(int tile)
{
    if (tile < 0)
        return;
    m_selected = m_tiles[tile].node;
    m_selectedTile = tile;
    setAccessibleDescription(m_tiles[tile].label);
    update();
    emit nodeChosen(m_selected);
}

void Treemap::step(QPoint direction)
{
    if (m_selectedTile >= 0 && m_tiles[m_selectedTile].kind != Tile::Kind::Frame) {
        choose(neighbourOf(m_tiles, m_selectedTile, direction));
        return;
    }
    int tile = std::max(0, m_selectedTile);
    while (tile < std::ssize(m_tiles) && m_tiles[tile].kind == Tile::Kind::Frame)
        ++tile;
    if (tile < std::ssize(m_tiles))
        choose(tile);
}

void Treemap::zoomInto(int tile)
{
    if (tile < 0)
        return;
    const BreakdownNode& node = breakdown().nodes[m_tiles[tile].node];
    if (!node.children.empty())
        setScope({m_tiles[tile].node, m_tiles[tile].firstChild});
    else if (node.parent != m_scope.node)
        setScope({node.parent});
}

void Treemap::zoomOut()
{
    if (m_scope.firstChild > 0)
        setScope({m_scope.node});
    else if (m_scope.node != Breakdown::root)
        setScope({breakdown().nodes[m_scope.node].parent});
}

} // namespace tokenspot
