#include "views/common/focus_ring.h"

#include <QApplication>
#include <QFocusFrame>
#include <QKeyEvent>
#include <QTabBar>

namespace tokenspot {

FocusRing::FocusRing(QObject* parent) : QObject(parent)
{
    qApp->installEventFilter(this);
    // Queued, since the focus also moves while widgets are being destroyed.
    connect(qApp, &QApplication::focusChanged, this,
            [this] { QMetaObject::invokeMethod(this, &FocusRing::follow, Qt::QueuedConnection); });
}

bool FocusRing::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::KeyPress) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        m_isTabbing = m_isTabbing || key == Qt::Key_Tab || key == Qt::Key_Backtab;
    } else if (event->type() == QEvent::MouseButtonPress) {
        m_isTabbing = false;
        follow();
    }
    return false;
}

void FocusRing::follow()
{
    QWidget* focused = m_isTabbing ? QApplication::focusWidget() : nullptr;
    // A row of tabs marks the current one itself.
    if (focused != nullptr && focused->metaObject() == &QTabBar::staticMetaObject)
        focused = nullptr;
    if (!m_frame && focused != nullptr)
        m_frame = new QFocusFrame(focused->window());
    if (m_frame)
        m_frame->setWidget(focused);
}

} // namespace tokenspot
