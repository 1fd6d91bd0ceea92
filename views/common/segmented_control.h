#pragma once

#include <QTabBar>

namespace tokenspot {

/// A choice of one among a few. Being a tab bar, it has currentChanged(), the arrow keys and a screen reader's role.
class SegmentedControl : public QTabBar {
    Q_OBJECT

public:
    SegmentedControl(const QString& accessibleName, const QStringList& choices);

protected:
    QSize tabSizeHint(int index) const override;
    QSize minimumTabSizeHint(int index) const override { return tabSizeHint(index); }
    void paintEvent(QPaintEvent* event) override;
};

} // namespace tokenspot
