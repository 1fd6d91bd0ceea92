#include "views/session/findings_list.h"

#include "model/base/numbers.h"
#include "model/base/tr.h"
#include "views/common/empty_state.h"
#include "views/common/label.h"

#include <QPushButton>
#include <QScrollArea>

namespace tokenspot {
namespace {

Label* stakeLabel(const Finding& finding)
{
    const QString tokens = Tr::tr("%1 tokens").arg(approximately(formatTokens(finding.tokens)));
    auto* label =
        new Label(finding.saving > 0 ? Tr::tr("saves %1").arg(approximately(formatMoney(finding.saving))) : tokens,
                  TextStyle::Strong, Tone::Saving);
    label->setToolTip(plainTooltip(
        Tr::tr("%1 for %2 billed tokens").arg(formatExactMoney(finding.cost), formatCount(finding.tokens))));
    return label;
}

} // namespace

FindingsList::FindingsList() : Card(Tr::tr("Findings")), m_boxes(new QVBoxLayout)
{
    auto* content = new QWidget;
    content->setLayout(m_boxes);
    m_boxes->setContentsMargins({});
    m_boxes->setSpacing(8);
    body()->addWidget(scrolling(content), 1);
}

void FindingsList::setFindings(std::vector<Finding> findings)
{
    clear();
    m_findings = std::move(findings);
    if (m_findings.empty()) {
        m_boxes->addWidget(new EmptyState(Tr::tr("Nothing stands out"), Tr::tr("No avoidable cost was found.")));
        return;
    }
    for (int index = 0; index < std::ssize(m_findings); ++index)
        m_boxes->addWidget(boxOf(index));
    m_boxes->addStretch(1);
}

void FindingsList::clear()
{
    m_findings.clear();
    clearLayout(m_boxes);
}

QWidget* FindingsList::boxOf(int index)
{
    const Finding& finding = m_findings[index];
    QPushButton* show = linkButton(Tr::tr("Show ›"));
    show->setAccessibleDescription(finding.title);
    connect(show, &QPushButton::clicked, this, [this, index] { emit showRequested(index); });
    QPushButton* attempt = linkButton(Tr::tr("Try in What-if ›"));
    attempt->setAccessibleDescription(finding.title);
    connect(attempt, &QPushButton::clicked, this, [this, index] { emit tryRequested(index); });
    auto* footer = new QHBoxLayout;
    footer->setSpacing(10);
    footer->addWidget(stakeLabel(finding), 1);
    footer->addWidget(show);
    footer->addWidget(attempt);

    auto* box = new Card;
    box->setInset();
    box->body()->addWidget(wrappingLabel(finding.title, TextStyle::Strong));
    box->body()->addWidget(wrappingLabel(finding.evidence, TextStyle::Small, Tone::Muted));
    box->body()->addWidget(wrappingLabel(finding.remedy, TextStyle::Small));
    box->body()->addLayout(footer);
    return box;
}

} // namespace tokenspot
