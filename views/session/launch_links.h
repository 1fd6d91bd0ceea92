#pragma once

#include "model/import/launches.h"
#include "views/common/card.h"
#include "views/common/job.h"
#include "views/common/page.h"

class QPushButton;

namespace tokenspot {

/// A banner with the sessions that the current one probably started from a shell. Hidden where there are none.
class LaunchLinks : public Card {
    Q_OBJECT

public:
    LaunchLinks();

    void present(const PageInput& input);

signals:
    void navigationRequested(const tokenspot::Destination& destination);

private:
    void showLaunch(std::size_t index);

    SessionPtr m_session;
    std::vector<Launch> m_launches;
    std::size_t m_index = 0;
    Label* m_text;
    QPushButton* m_next;
    Job m_job{this};
};

} // namespace tokenspot
