#include "views/common/tab_order.h"

#include <QApplication>
#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QLayout>
#include <QScrollArea>
#include <QSplitter>

namespace tokenspot {
namespace {

void collectTabStops(QWidget& widget, QWidgetList& stops);

void collectTabStops(const QLayout& layout, QWidgetList& stops)
{
    for (int index = 0; index < layout.count(); ++index) {
        QLayoutItem* item = layout.itemAt(index);
        if (item->widget() != nullptr)
            collectTabStops(*item->widget(), stops);
        else if (item->layout() != nullptr)
            collectTabStops(*item->layout(), stops);
    }
}

void collectTabStops(QWidget& widget, QWidgetList& stops)
{
    if (widget.isHidden())
        return;
    // A button box passes its focus on to one of its buttons, which makes Tab skip others.
    if (qobject_cast<QDialogButtonBox*>(&widget) != nullptr) {
        widget.setFocusProxy(nullptr);
        widget.setFocusPolicy(Qt::NoFocus);
    }
    if ((widget.focusPolicy() & Qt::TabFocus) != 0)
        stops += &widget;
    if (const auto* splitter = qobject_cast<QSplitter*>(&widget)) {
        for (int index = 0; index < splitter->count(); ++index)
            collectTabStops(*splitter->widget(index), stops);
    } else if (const auto* area = qobject_cast<QScrollArea*>(&widget); area != nullptr && area->widget() != nullptr) {
        collectTabStops(*area->widget(), stops);
    } else if (widget.layout() != nullptr) {
        collectTabStops(*widget.layout(), stops);
    }
}

void orderTabsByLayout(QWidget& window)
{
    QWidgetList stops;
    collectTabStops(window, stops);
    for (qsizetype index = 1; index < stops.size(); ++index)
        QWidget::setTabOrder(stops[index - 1], stops[index]);
}

} // namespace

LayoutTabOrder::LayoutTabOrder(QObject* parent) : QObject(parent)
{
    qApp->installEventFilter(this);
}

bool LayoutTabOrder::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::KeyPress && watched->isWidgetType()) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key == Qt::Key_Tab || key == Qt::Key_Backtab)
            orderTabsByLayout(*static_cast<QWidget*>(watched)->window());
    }
    return false;
}

} // namespace tokenspot
