#include "views/compare/suspects_card.h"

#include "model/base/tr.h"
#include "model/compare/wording.h"
#include "views/common/label.h"

#include <QScrollArea>

namespace tokenspot {
namespace {

Tone outcomeTone(SuspectStatus status)
{
    switch (status) {
    case SuspectStatus::Cause: return Tone::Caution;
    case SuspectStatus::RuledOut: return Tone::Saving;
    case SuspectStatus::NotRecorded: break;
    }
    return Tone::Muted;
}

QWidget* suspectRow(const Suspect& suspect, Measure measure)
{
    auto* row = new QWidget;
    auto* grid = new QGridLayout(row);
    grid->setContentsMargins(0, 0, 6, 0);
    grid->setVerticalSpacing(1);
    grid->addWidget(new Label(suspectLabel(suspect.kind), TextStyle::Strong), 0, 0);
    grid->addWidget(new Label(suspectOutcome(suspect, measure), TextStyle::Strong, outcomeTone(suspect.status)), 0, 1);
    grid->addWidget(wrappingLabel(suspect.evidence, TextStyle::Small, Tone::Muted), 1, 0, 1, 2);
    grid->setColumnStretch(0, 1);
    return row;
}

} // namespace

SuspectsCard::SuspectsCard() : Card(Tr::tr("Suspects"))
{
    auto* content = new QWidget;
    m_rows = new QVBoxLayout(content);
    m_rows->setContentsMargins({});
    m_rows->setSpacing(8);
    body()->addWidget(scrolling(content));
}

void SuspectsCard::setComparison(const Comparison& comparison)
{
    clearLayout(m_rows);
    for (const Suspect& suspect : comparison.suspects)
        m_rows->addWidget(suspectRow(suspect, comparison.measure));
    m_rows->addStretch();
}

} // namespace tokenspot
