#pragma once

#include <QObject>
#include <QPointer>

class QFocusFrame;

namespace tokenspot {

/// Outlines the widget that has the focus, in any window, from a press of Tab until the next click.
class FocusRing : public QObject {
    Q_OBJECT

public:
    explicit FocusRing(QObject* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void follow();

    QPointer<QFocusFrame> m_frame; ///< Belongs to the window that it was last shown in.
    bool m_isTabbing = false;
};

} // namespace tokenspot
