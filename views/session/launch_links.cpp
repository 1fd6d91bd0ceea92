#include "views/session/launch_links.h"

#include "model/base/numbers.h"
#include "model/base/tr.h"
#include "views/common/label.h"

#include <QPushButton>

namespace tokenspot {

LaunchLinks::LaunchLinks() : m_text(new Label({}, TextStyle::Small)), m_next(linkButton())
{
    QPushButton* step = linkButton(Tr::tr("Show step ›"));
    QPushButton* open = linkButton(Tr::tr("Open session ›"));
    auto* row = new QHBoxLayout;
    row->addWidget(m_text, 1);
    row->addWidget(step);
    row->addWidget(open);
    row->addWidget(m_next);
    body()->setContentsMargins(10, 3, 8, 3);
    body()->addLayout(row);
    hide();

    connect(step, &QPushButton::clicked, this,
            [this] { emit navigationRequested({.page = "session", .payload = m_launches[m_index].call}); });
    connect(open, &QPushButton::clicked, this,
            [this] { emit navigationRequested({.page = "session", .sessions = {m_launches[m_index].started}}); });
    connect(m_next, &QPushButton::clicked, this, [this] { showLaunch((m_index + 1) % m_launches.size()); });
}

void LaunchLinks::present(const PageInput& input)
{
    const SessionPtr session = input.current()->session;
    if (!m_session || m_session->id != session->id) {
        hide();
        m_index = 0;
    }
    m_job.start([session, ledgers = input.ledgers] { return findLaunches(*session, sessionsOf(ledgers)); },
                [this, session](std::vector<Launch> launches) {
                    m_session = session;
                    m_launches = std::move(launches);
                    setHidden(m_launches.empty());
                    if (!m_launches.empty())
                        showLaunch(std::min(m_index, m_launches.size() - 1));
                });
}

void LaunchLinks::showLaunch(std::size_t index)
{
    m_index = index;
    m_text->setText(launchLabel(*m_session, m_launches[index]));
    setToolTip(plainTooltip(launchEvidence(m_launches[index])));
    m_next->setVisible(m_launches.size() > 1);
    m_next->setText(Tr::tr("%1 of %2 ›")
                        .arg(formatCount(static_cast<std::int64_t>(index) + 1), formatCount(std::ssize(m_launches))));
}

} // namespace tokenspot
