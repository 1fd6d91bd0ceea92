#include "views/history/merged_findings_card.h"

#include "model/base/first_of.h"
#include "model/base/numbers.h"
#include "model/base/tr.h"
#include "views/common/label.h"

#include <QPushButton>
#include <QScrollArea>

namespace tokenspot {
namespace {

constexpr std::size_t findingsAtATime = 12;

} // namespace

MergedFindingsCard::MergedFindingsCard() : Card(Tr::tr("Findings")), m_list(new QVBoxLayout), m_shown(findingsAtATime)
{
    auto* content = new QWidget;
    content->setLayout(m_list);
    m_list->setContentsMargins({});
    m_list->addWidget(wrappingLabel(Tr::tr("Looking for avoidable cost…"), TextStyle::Small, Tone::Muted), 0,
                      Qt::AlignTop);
    body()->addWidget(scrolling(content), 1);
}

void MergedFindingsCard::present(const History& history, const PriceBook& prices)
{
    m_job.start([history, prices](const Progress& progress) { return mergeFindings(history, prices, progress.stop); },
                [this](std::vector<MergedFinding> findings) {
                    m_findings = std::move(findings);
                    fill();
                });
}

std::vector<UseSubagentModel> MergedFindingsCard::cheaperModels() const
{
    std::vector<UseSubagentModel> choices;
    for (const MergedFinding& finding : m_findings) {
        if (const UseSubagentModel* choice = finding.cheaperModel())
            choices.push_back(*choice);
    }
    return choices;
}

void MergedFindingsCard::fill()
{
    clearLayout(m_list);
    if (m_findings.empty())
        m_list->addWidget(
            wrappingLabel(Tr::tr("Nothing in these sessions looks avoidable."), TextStyle::Small, Tone::Muted));
    for (const MergedFinding& finding : firstOf(m_findings, m_shown))
        m_list->addWidget(boxFor(finding));
    if (m_findings.size() > m_shown) {
        QPushButton* more = linkButton(Tr::tr("Show more"));
        connect(more, &QPushButton::clicked, this, [this] {
            m_shown += findingsAtATime;
            fill();
        });
        m_list->addWidget(more, 0, Qt::AlignLeft);
    }
    m_list->addStretch();
}

QWidget* MergedFindingsCard::boxFor(const MergedFinding& finding)
{
    auto* box = new Card;
    box->setInset();
    box->body()->addWidget(wrappingLabel(finding.title, TextStyle::Strong));
    box->body()->addWidget(wrappingLabel(finding.evidence, TextStyle::Small, Tone::Muted));

    const QString cost =
        finding.cost > 0 ? Tr::tr("saves %1").arg(approximately(formatMoney(finding.cost))) : Tr::tr("no known saving");
    QPushButton* link = linkButton(Tr::tr("Show ›"));
    link->setAccessibleDescription(finding.title);
    connect(link, &QPushButton::clicked, this, [this, finding] { emit findingChosen(finding); });
    QPushButton* trial = linkButton(finding.cheaperModel() ? Tr::tr("Try it ›") : Tr::tr("Try in What-if ›"));
    trial->setAccessibleDescription(finding.title);
    trial->setToolTip(plainTooltip(finding.remedy));
    connect(trial, &QPushButton::clicked, this, [this, finding] { emit trialRequested(finding); });
    auto* footer = new QHBoxLayout;
    footer->addWidget(new Label(cost, TextStyle::Strong, Tone::Saving), 1);
    footer->addWidget(link);
    footer->addWidget(trial);
    box->body()->addLayout(footer);
    return box;
}

} // namespace tokenspot
