#pragma once

#include <QObject>

namespace tokenspot {

/// While it lives, Tab follows the layout in every window. Qt's own order is that in which the widgets were made.
class LayoutTabOrder : public QObject {
public:
    explicit LayoutTabOrder(QObject* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace tokenspot
