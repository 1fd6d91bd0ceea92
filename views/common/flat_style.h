#pragma once

#include <QProxyStyle>

namespace tokenspot {

/// Fusion without its gradients, in the theme's colours. A default button is filled, and a flat one is a link.
class FlatStyle : public QProxyStyle {
public:
    FlatStyle();

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override;
    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override;
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* returned) const override;
    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                           const QWidget* widget) const override;
};

/// A rounded box with a crisp outline of one pixel. Either colour may be transparent.
void paintBox(QPainter& painter, const QRectF& rect, const QColor& fill, const QColor& outline = Qt::transparent,
              double radius = 5);

} // namespace tokenspot
