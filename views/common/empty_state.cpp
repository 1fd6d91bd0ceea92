#include "views/common/empty_state.h"

#include "views/common/label.h"

#include <QBoxLayout>
#include <QPushButton>

namespace tokenspot {

EmptyState::EmptyState(const QString& heading, const QString& advice)
    : m_heading(wrappingLabel(heading, TextStyle::Strong)),
      m_advice(wrappingLabel(advice, TextStyle::Body, Tone::Muted)), m_buttons(new QHBoxLayout)
{
    m_heading->setAlignment(Qt::AlignHCenter);
    m_advice->setAlignment(Qt::AlignHCenter);
    m_buttons->setAlignment(Qt::AlignHCenter);

    auto* layout = new QVBoxLayout(this);
    layout->addStretch();
    layout->addWidget(m_heading);
    layout->addWidget(m_advice);
    layout->addSpacing(6);
    layout->addLayout(m_buttons);
    layout->addStretch();
}

void EmptyState::setText(const QString& heading, const QString& advice)
{
    m_heading->setText(heading);
    m_advice->setText(advice);
}

QPushButton* EmptyState::addButton(const QString& text)
{
    auto* button = new QPushButton(text);
    m_buttons->addWidget(button);
    return button;
}

} // namespace tokenspot
