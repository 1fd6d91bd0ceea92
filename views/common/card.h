#pragma once

#include "views/common/theme.h"

#include <QBoxLayout>
#include <QWidget>

class QScrollArea;
class QSplitter;

namespace tokenspot {

class Label;

/// A rounded panel: a header with the title and any controls, then the body.
class Card : public QWidget {
    Q_OBJECT

public:
    explicit Card(const QString& title = {});

    void setTitle(const QString& title);
    /// A card with a tone is a banner, washed in that colour.
    void setTone(Tone tone);
    /// Makes it a quiet box, for use within another card.
    void setInset();

    /// Adds a widget after the title.
    void addBesideTitle(QWidget* widget, int stretch = 0);
    /// Adds a widget at the right end of the header.
    void addControl(QWidget* widget);
    QVBoxLayout* body() const { return m_body; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Label* m_title;
    QHBoxLayout* m_header = new QHBoxLayout;
    QVBoxLayout* m_body;
    int m_besideTitle = 0;
    Tone m_tone = Tone::Normal;
    bool m_inset = false;
};

struct Pane {
    QWidget* widget = nullptr;
    int size = 0;      ///< In pixels, in a window of 1440 by 900.
    bool grows = true; ///< With the window.
};

/// Panes with a gap between them. The window remembers their sizes under `name`.
QSplitter* splitPanes(const QString& name, Qt::Orientation orientation, const std::vector<Pane>& panes);

/// Lets `content` scroll up and down, with no frame or background of its own.
QScrollArea* scrolling(QWidget* content);

/// Removes everything from a layout. Its widgets are deleted later, so one of them may be the caller.
void clearLayout(QLayout* layout);

} // namespace tokenspot
