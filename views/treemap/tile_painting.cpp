#include "views/treemap/tile_painting.h"

#include "model/ledger/breakdown_queries.h"
#include "views/common/flat_style.h"
#include "views/common/label.h"

#include <QPainter>

namespace tokenspot {
namespace {

constexpr int textMargin = 5;

QRect faceOf(const Tile& tile)
{
    return tile.rect.width() > 3 && tile.rect.height() > 3 ? tile.rect.adjusted(1, 1, -1, -1) : tile.rect;
}

void paintFrame(QPainter& painter, const Tile& tile, const QColor& color, const QString& figure)
{
    const QRect face = faceOf(tile);
    paintBox(painter, tile.rect, theme().soft(color, 0.26F), theme().surface, 4);
    QRect line(face.left() + textMargin + 1, face.top(), face.width() - 2 * textMargin, tileHeaderHeight());
    paintText(painter, line, tile.label, TextStyle::SmallStrong, theme().text);
    line.setLeft(line.left() + textWidth(tile.label, TextStyle::SmallStrong) + 6);
    if (line.width() >= textWidth(figure, TextStyle::Small))
        paintText(painter, line, figure, TextStyle::Small, theme().text);
}

/// A name that does not fit takes a second line where there is room. Of a bare path, the file's name is kept.
QStringList nameLines(QString name, int width, bool roomForTwo)
{
    const QFontMetrics metrics(fontFor(TextStyle::Small));
    if (metrics.horizontalAdvance(name) >= width && !name.contains(' ') && !name.endsWith('/'))
        name = name.section('/', -1);
    if (!roomForTwo || metrics.horizontalAdvance(name) < width)
        return {name};
    const qsizetype fitting = metrics.elidedText(name, Qt::ElideRight, width).size() - 1;
    for (qsizetype end = fitting; end > 2; --end) {
        if (QStringView(u" /-_").contains(name[end - 1]))
            return {name.left(end), name.mid(end)};
    }
    return {name};
}

void paintSolid(QPainter& painter, const Tile& tile, const QColor& color, const QString& figure)
{
    const QRect face = faceOf(tile);
    paintBox(painter, face, color, Qt::transparent, 2.5);
    const int height = lineHeight(TextStyle::Small);
    const QRect inner = face.adjusted(textMargin, 3, -textMargin + 2, -1);
    if (inner.width() < 34 || inner.height() < height)
        return;
    QColor ink = inkOn(color);
    QRect line(inner.topLeft(), QSize(inner.width(), height));
    for (const QString& text : nameLines(tile.label.mid(tile.repeated), inner.width(), inner.height() >= 3 * height)) {
        paintText(painter, line, text, TextStyle::Small, ink);
        line.translate(0, height);
    }
    ink.setAlpha(200);
    if (line.bottom() <= inner.bottom() && textWidth(figure, TextStyle::Small) <= inner.width())
        paintText(painter, line, figure, TextStyle::Small, ink);
}

} // namespace

int tileHeaderHeight()
{
    return lineHeight(TextStyle::SmallStrong) + 5;
}

void paintTile(QPainter& painter, const Tile& tile, const QColor& color, Breakdown::Measure measure)
{
    const QString figure = formatWeight(measure, tile.weight);
    switch (tile.kind) {
    case Tile::Kind::Frame: paintFrame(painter, tile, color, figure); break;
    case Tile::Kind::Solid: paintSolid(painter, tile, color, figure); break;
    case Tile::Kind::Remainder: paintSolid(painter, tile, theme().soft(color, 0.55F), figure); break;
    }
}

void paintTileOutline(QPainter& painter, const Tile& tile, const QColor& color, double width)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(color, width));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(QRectF(tile.rect).adjusted(width / 2, width / 2, -width / 2, -width / 2), 3, 3);
    painter.restore();
}

} // namespace tokenspot
