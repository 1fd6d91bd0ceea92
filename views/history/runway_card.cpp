#include "views/history/runway_card.h"

#include "model/base/tr.h"
#include "model/report/history_wording.h"
#include "views/common/figures.h"
#include "views/common/label.h"
#include "views/history/allowances.h"

#include <QDoubleSpinBox>
#include <QPushButton>
#include <QScrollArea>

namespace tokenspot {

RunwayCard::RunwayCard()
    : Card(Tr::tr("Runway")), m_facts(new FactList),
      m_allowance(allowanceField(Tr::tr("Your estimate"), Tr::tr("none"))),
      m_note(wrappingLabel({}, TextStyle::Small, Tone::Muted)), m_recorded(wrappingLabel()),
      m_projected(wrappingLabel({}, TextStyle::Strong))
{
    QPushButton* tryScenario = linkButton(Tr::tr("Try cheaper models ›"));
    addControl(tryScenario);
    auto* entry = new QHBoxLayout;
    entry->addWidget(new Label(Tr::tr("Your estimate"), TextStyle::Small, Tone::Muted), 1);
    entry->addWidget(m_allowance);

    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins({});
    layout->addWidget(m_recorded);
    layout->addWidget(m_projected);
    layout->addWidget(m_facts);
    layout->addLayout(entry);
    layout->addWidget(m_note);
    layout->addStretch();
    body()->addWidget(scrolling(content), 1);

    connect(tryScenario, &QPushButton::clicked, this, &RunwayCard::scenarioRequested);
    connect(m_allowance, &QDoubleSpinBox::valueChanged, this, &RunwayCard::saveAllowance);
    connect(&m_job, &Job::failed, m_projected, &Label::setText);
}

void RunwayCard::present(Subject subject)
{
    m_subject = std::move(subject);
    const Allowance& allowance = m_subject.allowance;
    const bool hasWindow = !m_subject.window.key.isEmpty();
    m_facts->setFacts(hasWindow ? windowFacts(m_subject.window, allowance) : std::vector<Fact>());
    m_note->setText(allowanceNote(allowance));
    m_allowance->setEnabled(hasWindow);
    if (!m_allowance->hasFocus()) {
        const QSignalBlocker blocker(m_allowance);
        m_allowance->setValue(allowance.origin == Allowance::Origin::User ? toDollars(allowance.cost) : 0);
    }
    m_recorded->setVisible(allowance.cost > 0);
    m_projected->setVisible(allowance.cost > 0 && !m_subject.scenario.changes.empty());
    if (allowance.cost == 0) {
        m_job.cancel();
        return;
    }
    m_job.start(
        [subject = m_subject] {
            const auto under = [&](const HistoryScenario& scenario) {
                return runwaySentence(
                    runwayOf(subject.account, subject.window, subject.allowance.cost, scenario, *subject.prices));
            };
            return std::pair(under({}), under(subject.scenario));
        },
        [this](const std::pair<QString, QString>& sentences) {
            m_recorded->setText(Tr::tr("As recorded: %1").arg(sentences.first));
            m_projected->setText(Tr::tr("Under the scenario: %1").arg(sentences.second));
        });
}

void RunwayCard::saveAllowance()
{
    saveEnteredAllowance(m_subject.length, m_subject.window.agent, allowanceIn(*m_allowance));
    emit allowanceEntered();
}

} // namespace tokenspot
