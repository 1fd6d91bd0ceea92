#include "views/common/segmented_control.h"

#include "views/common/flat_style.h"
#include "views/common/label.h"

#include <QPainter>

namespace tokenspot {

SegmentedControl::SegmentedControl(const QString& accessibleName, const QStringList& choices)
{
    setAccessibleName(accessibleName);
    setUsesScrollButtons(false);
    setExpanding(false);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    for (const QString& choice : choices)
        addTab(choice);
}

QSize SegmentedControl::tabSizeHint(int index) const
{
    return {textWidth(tabText(index), TextStyle::Small) + 20, lineHeight(TextStyle::Small) + 10};
}

void SegmentedControl::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const Theme& colors = theme();
    paintBox(painter, rect(), colors.surface, colors.border, 6);
    for (int index = 0; index < count(); ++index) {
        const bool current = index == currentIndex();
        if (current)
            paintBox(painter, tabRect(index).adjusted(2, 2, -2, -2), colors.soft(colors.accent), Qt::transparent, 4);
        painter.setOpacity(isTabEnabled(index) && isEnabled() ? 1 : 0.45);
        paintText(painter, tabRect(index), tabText(index), TextStyle::Small, current ? colors.accent : colors.muted,
                  Qt::AlignHCenter);
        painter.setOpacity(1);
    }
}

} // namespace tokenspot
