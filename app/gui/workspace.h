#pragma once

#include "views/common/job.h"
#include "views/common/page.h"

namespace tokenspot {

/// What is open and selected. It reads files and builds ledgers in the background.
class Workspace : public QObject {
    Q_OBJECT

public:
    Workspace(PriceBook prices, QObject* parent);

    const PageInput& input() const { return m_input; }
    /// About files, then about each session.
    const std::vector<Notice>& notices() const { return m_notices; }
    bool isLoading() const { return m_job.isRunning(); }

    /// Adds to what is open, and selects what was added. A source that is open already is read again.
    void open(const std::vector<Source>& sources);
    void reload();
    /// Gives the sessions of an open source another machine name, also for later runs of the program.
    void nameMachine(const Source& source);
    /// Keeps the sessions that are ready.
    void cancelLoading() { m_job.finishEarly(); }
    void closeAll();
    void setPrices(PriceBook prices);
    void select(const std::vector<SessionPtr>& sessions);
    void addNotice(const Notice& notice);

signals:
    void inputChanged();
    void noticesChanged();
    void loadingChanged(bool loading);
    void progressed(qint64 done, qint64 total);

private:
    struct Contents;

    static Contents withSources(Contents contents, const std::vector<Source>& sources, const Progress& progress);
    void refresh();
    void adopt(Contents contents);

    PageInput m_input;
    std::shared_ptr<const PriceBook> m_newestPrices; ///< Those of m_input, once its ledgers have caught up.
    std::vector<Source> m_unread;
    bool m_selectsUnread = false;
    std::vector<Notice> m_fileNotices;
    std::vector<Notice> m_notices;
    Job m_job{this};
};

} // namespace tokenspot
