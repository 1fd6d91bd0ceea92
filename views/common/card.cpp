#include "views/common/card.h"

#include "views/common/flat_style.h"
#include "views/common/label.h"

#include <QPainter>
#include <QScrollArea>
#include <QScrollBar>
#include <QSplitter>

#include <memory>

namespace tokenspot {
namespace {

/// Takes the focus while there is something to scroll to, under the name of the card around it.
class ScrollingArea : public QScrollArea {
public:
    ScrollingArea()
    {
        setFocusPolicy(Qt::NoFocus);
        connect(verticalScrollBar(), &QScrollBar::rangeChanged, this, [this](int first, int last) {
            setFocusPolicy(last > first ? Qt::TabFocus : Qt::NoFocus);
            for (const QWidget* outer = parentWidget(); outer != nullptr && accessibleName().isEmpty();
                 outer = outer->parentWidget())
                setAccessibleName(outer->accessibleName());
        });
    }
};

} // namespace

Card::Card(const QString& title) : m_title(new Label({}, TextStyle::Heading)), m_body(new QVBoxLayout(this))
{
    m_body->setContentsMargins(12, 10, 12, 12);
    m_body->setSpacing(8);
    m_body->addLayout(m_header);
    m_header->setSpacing(10);
    m_header->addWidget(m_title);
    m_header->addStretch();
    setTitle(title);
}

void Card::setTitle(const QString& title)
{
    m_title->setText(title);
    m_title->setHidden(title.isEmpty());
    setAccessibleName(title);
}

void Card::setTone(Tone tone)
{
    m_tone = tone;
    update();
}

void Card::setInset()
{
    m_inset = true;
    m_body->setContentsMargins(10, 8, 10, 8);
    m_body->setSpacing(4);
}

void Card::addBesideTitle(QWidget* widget, int stretch)
{
    m_header->insertWidget(++m_besideTitle, widget, stretch);
}

void Card::addControl(QWidget* widget)
{
    m_header->addWidget(widget);
}

void Card::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const Theme& colors = theme();
    const QColor tone = colors.color(m_tone);
    if (m_tone != Tone::Normal)
        paintBox(painter, rect(), colors.soft(tone, 0.09F), colors.soft(tone, 0.35F), 7);
    else if (m_inset)
        paintBox(painter, rect(), colors.inset, Qt::transparent, 6);
    else
        paintBox(painter, rect(), colors.surface, colors.border, 7);
}

QSplitter* splitPanes(const QString& name, Qt::Orientation orientation, const std::vector<Pane>& panes)
{
    auto* splitter = new QSplitter(orientation);
    splitter->setObjectName(name);
    splitter->setChildrenCollapsible(false);
    QList<int> sizes;
    for (const Pane& pane : panes) {
        splitter->addWidget(pane.widget);
        splitter->setStretchFactor(splitter->count() - 1, pane.grows ? 1 : 0);
        sizes += pane.size;
    }
    splitter->setSizes(sizes);
    return splitter;
}

QScrollArea* scrolling(QWidget* content)
{
    auto* area = new ScrollingArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidgetResizable(true);
    area->setWidget(content);
    area->viewport()->setAutoFillBackground(false);
    content->setAutoFillBackground(false);
    return area;
}

void clearLayout(QLayout* layout)
{
    while (const std::unique_ptr<QLayoutItem> item{layout->takeAt(0)}) {
        if (QWidget* widget = item->widget()) {
            widget->hide();
            widget->deleteLater();
        } else if (QLayout* inner = item->layout()) {
            clearLayout(inner);
        }
    }
}

} // namespace tokenspot
