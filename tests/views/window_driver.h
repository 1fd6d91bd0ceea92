#pragma once

#include "app/gui/main_window.h"

#include <QTest>

namespace tokenspot::test {

/// The real window, shown offscreen, with every item model in it under QAbstractItemModelTester.
/// Each action waits until the background jobs that it started have delivered.
class WindowDriver {
public:
    WindowDriver();

    MainWindow window;

    void settle();
    void open(const QStringList& paths);
    void showPage(const QString& key);
    /// At the widget's centre, unless a point is given.
    void click(QWidget* widget, QPoint point = {}, Qt::KeyboardModifiers modifiers = {});
    void press(QWidget* widget, Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// Clicks the visible button, tab or segment whose text starts with this. False where there is none.
    [[nodiscard]] bool clickText(const QString& start);
    /// The text of every visible label, a line each.
    QString visibleText() const;

    /// The first visible widget of this type, with this accessible name if one is given; null where there is none.
    template <typename Widget>
    Widget* find(const QString& accessibleName = {}) const
    {
        for (Widget* widget : window.findChildren<Widget*>()) {
            if (widget->isVisible() && (accessibleName.isEmpty() || widget->accessibleName() == accessibleName))
                return widget;
        }
        return nullptr;
    }

private:
    QObject m_testers; ///< They go before the window: a QTreeWidget resets its model while it is being destroyed.
};

} // namespace tokenspot::test
