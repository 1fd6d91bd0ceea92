#pragma once

#include <QWidget>

class QHBoxLayout;
class QPushButton;

namespace tokenspot {

class Label;

/// Stands where there is nothing to show, and says what to do.
class EmptyState : public QWidget {
    Q_OBJECT

public:
    explicit EmptyState(const QString& heading = {}, const QString& advice = {});

    void setText(const QString& heading, const QString& advice);
    QPushButton* addButton(const QString& text);

private:
    Label* m_heading;
    Label* m_advice;
    QHBoxLayout* m_buttons;
};

} // namespace tokenspot
