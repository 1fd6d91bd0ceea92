#include "app/gui/workspace.h"

#include "app/gui/settings.h"
#include "model/base/tr.h"

#include <QFileInfo>

#include <algorithm>
#include <set>
#include <utility>

namespace tokenspot {
namespace {

/// The same in each reading of a session.
std::pair<QString, QString> identityOf(const Session& session)
{
    return {session.files.value(0), session.id};
}

bool comesFrom(const QString& file, const Source& source)
{
    const QString path = QFileInfo(source.path).canonicalFilePath();
    const QString canonical = QFileInfo(file).canonicalFilePath();
    return file == source.path || (!path.isEmpty() && (canonical == path || canonical.startsWith(path + '/')));
}

/// Two sources give one session each, ready to be compared. Otherwise it is the newest.
std::vector<SessionPtr> firstToShow(const std::vector<SessionPtr>& loaded, const std::vector<Source>& sources)
{
    std::vector<SessionPtr> chosen;
    for (const Source& source : std::span(sources).first(sources.size() == 2 ? 2 : 0)) {
        const auto session = std::ranges::find_if(
            loaded, [&](const SessionPtr& each) { return comesFrom(each->files.value(0), source); });
        if (session != loaded.end() && (chosen.empty() || chosen.front() != *session))
            chosen.push_back(*session);
    }
    if (chosen.empty() && !loaded.empty())
        chosen.push_back(loaded.front());
    return chosen;
}

std::vector<LedgerPtr> ledgersOf(const std::vector<SessionPtr>& sessions, const std::vector<LedgerPtr>& ledgers)
{
    std::vector<LedgerPtr> found;
    for (const SessionPtr& session : sessions) {
        const auto ledger = std::ranges::find_if(ledgers, [&](const LedgerPtr& each) {
            return each->session->id == session->id && identityOf(*each->session) == identityOf(*session);
        });
        if (ledger != ledgers.end())
            found.push_back(*ledger);
    }
    return found;
}

std::vector<SessionPtr> sessionsIn(const std::vector<LedgerPtr>& ledgers)
{
    std::vector<SessionPtr> sessions(ledgers.size());
    std::ranges::transform(ledgers, sessions.begin(), [](const LedgerPtr& ledger) { return ledger->session; });
    return sessions;
}

} // namespace

struct Workspace::Contents {
    std::shared_ptr<const PriceBook> prices;
    std::vector<SessionPtr> sessions;
    std::vector<LedgerPtr> ledgers;
    std::vector<Notice> fileNotices;
    std::vector<Notice> notices;
    std::vector<SessionPtr> toShow;
};

Workspace::Workspace(PriceBook prices, QObject* parent)
    : QObject(parent), m_newestPrices(std::make_shared<const PriceBook>(std::move(prices)))
{
    m_input.prices = m_newestPrices;
    connect(&m_job, &Job::progressed, this, &Workspace::progressed);
    connect(&m_job, &Job::failed, this, [this](const QString& message) {
        m_unread.clear();
        addNotice({message});
        emit loadingChanged(false);
    });
}

void Workspace::open(const std::vector<Source>& sources)
{
    for (const Source& source : sources)
        m_unread.push_back({source.path, savedMachineName(source.path, source.machine)});
    m_selectsUnread = true;
    refresh();
}

void Workspace::reload()
{
    m_unread.insert(m_unread.end(), m_input.sources.begin(), m_input.sources.end());
    refresh();
}

void Workspace::nameMachine(const Source& source)
{
    saveMachineName(source.path, source.machine);
    std::erase_if(m_unread, [&](const Source& unread) { return unread.path == source.path; });
    m_unread.push_back(source);
    refresh();
}

void Workspace::closeAll()
{
    m_job.cancel();
    m_unread.clear();
    m_input.sources.clear();
    adopt({.prices = m_newestPrices});
}

void Workspace::setPrices(PriceBook prices)
{
    m_newestPrices = std::make_shared<const PriceBook>(std::move(prices));
    refresh();
}

void Workspace::select(const std::vector<SessionPtr>& sessions)
{
    std::vector<LedgerPtr> selected = ledgersOf(sessions, m_input.ledgers);
    if (selected == m_input.selected)
        return;
    m_input.selected = std::move(selected);
    emit inputChanged();
}

void Workspace::addNotice(const Notice& notice)
{
    m_fileNotices.push_back(notice);
    m_notices.insert(m_notices.begin(), notice);
    emit noticesChanged();
}

Workspace::Contents Workspace::withSources(Contents contents, const std::vector<Source>& sources,
                                           const Progress& progress)
{
    Loaded loaded = loadSessions(sources, progress);
    contents.toShow = firstToShow(loaded.sessions, sources);

    std::erase_if(contents.fileNotices, [&](const Notice& notice) {
        return std::ranges::any_of(sources, [&](const Source& source) { return comesFrom(notice.file, source); });
    });
    contents.fileNotices.insert(contents.fileNotices.end(), loaded.notices.begin(), loaded.notices.end());
    if (progress.stop.stop_requested())
        contents.fileNotices.push_back(
            {Tr::tr("Loading was cancelled, so sessions may be missing or incomplete."), sources.front().path});

    std::set<std::pair<QString, QString>> fresh;
    for (const SessionPtr& session : loaded.sessions)
        fresh.insert(identityOf(*session));
    std::erase_if(contents.sessions, [&](const SessionPtr& session) { return fresh.contains(identityOf(*session)); });
    contents.sessions.insert(contents.sessions.end(), loaded.sessions.begin(), loaded.sessions.end());
    std::ranges::stable_sort(contents.sessions, std::greater(),
                             [](const SessionPtr& session) { return session->endedAt; });
    return contents;
}

void Workspace::refresh()
{
    const bool ledgersHold = m_newestPrices == m_input.prices;
    const Contents before{m_newestPrices, sessionsIn(m_input.ledgers),
                          ledgersHold ? m_input.ledgers : std::vector<LedgerPtr>(), m_fileNotices};
    m_job.start(
        [before, unread = m_unread](const Progress& progress) {
            Contents contents = unread.empty() ? before : withSources(before, unread, progress);
            contents.ledgers = buildLedgers(contents.sessions, *contents.prices, contents.ledgers);
            contents.notices = contents.fileNotices;
            for (const LedgerPtr& ledger : contents.ledgers)
                std::ranges::move(ledger->notices(), std::back_inserter(contents.notices));
            return contents;
        },
        [this](Contents contents) { adopt(std::move(contents)); });
    emit loadingChanged(true);
}

void Workspace::adopt(Contents contents)
{
    for (const Source& source : std::exchange(m_unread, {})) {
        std::erase_if(m_input.sources, [&](const Source& known) { return known.path == source.path; });
        m_input.sources.push_back(source);
    }
    const bool showsNew = std::exchange(m_selectsUnread, false) && !contents.toShow.empty();
    m_input.selected = ledgersOf(showsNew ? contents.toShow : sessionsIn(m_input.selected), contents.ledgers);
    m_input.ledgers = std::move(contents.ledgers);
    m_input.prices = std::move(contents.prices);
    m_fileNotices = std::move(contents.fileNotices);
    m_notices = std::move(contents.notices);
    emit inputChanged();
    emit noticesChanged();
    emit loadingChanged(false);
}

} // namespace tokenspot
