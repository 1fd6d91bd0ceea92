#include "model/import/openrouter/openrouter_importer.h"

#include "model/base/failure.h"
#include "model/base/tr.h"
#include "model/import/common/line_reader.h"
#include "model/import/common/session_builder.h"
#include "model/import/openrouter/activity.h"

#include <QRegularExpression>

#include <algorithm>

namespace tokenspot::openrouter {
namespace {

bool endsRun(const Generation& last, const Generation& next)
{
    constexpr Milliseconds longestPause = 30 * oneMinute;
    return last.key != next.key || last.app != next.app || next.request.time - last.request.time > longestPause;
}

Session sessionOf(std::span<const Generation> run, const QString& path)
{
    QStringList names{run.front().app, run.front().key};
    names.removeAll(QString());
    SessionBuilder builder(
        {.id = run.front().request.id, .agent = "OpenRouter", .title = names.join(" · "), .files = {path}});
    for (const Generation& generation : run)
        builder.addSideCall(generation.request, PayloadKind::OpaqueCall);

    if (const auto own = std::ranges::count(run, true, &Generation::isOnOwnKey); own > 0)
        builder.session().notices.push_back(
            {Tr::tr("%n request(s) ran on your own provider key. What that provider billed is not included.", nullptr,
                    own),
             path});
    const auto hasNoCost = [](const Generation& each) { return !each.request.charge.billed; };
    if (const auto count = std::ranges::count_if(run, hasNoCost); count > 0)
        builder.session().notices.push_back(
            {Tr::tr("For %n request(s) cost_total is empty, so the price book stands in.", nullptr, count), path});
    return std::move(builder).finish();
}

/// An export has its newest row first, so it is read whole each time.
class Reader : public SessionReader {
public:
    void read(const QString& path, TextMeter& /*meter*/, const std::stop_token& /*stop*/) override
    {
        m_path = path;
        m_activity = readActivity(path);
        if (m_activity.generations.empty()) {
            const QString cause = m_activity.notices.empty() ? QString() : m_activity.notices.front().message;
            throw Failure(Tr::tr("This OpenRouter export has no request that can be read. %1").arg(cause).trimmed());
        }
        std::ranges::sort(m_activity.generations, {}, [](const Generation& each) {
            return std::tie(each.key, each.app, each.request.time, each.request.id);
        });
    }

    std::vector<Session> sessions() const override
    {
        std::vector<Session> sessions;
        const std::vector<Generation>& all = m_activity.generations;
        for (auto first = all.begin(); first != all.end();) {
            const auto last = std::adjacent_find(first, all.end(), endsRun);
            const auto limit = last == all.end() ? last : last + 1;
            sessions.push_back(sessionOf({first, limit}, m_path));
            first = limit;
        }
        // A skipped row belongs to no run. The latest one is what users see first.
        if (const auto latest = std::ranges::max_element(sessions, {}, &Session::endedAt); latest != sessions.end())
            latest->notices.insert(latest->notices.end(), m_activity.notices.begin(), m_activity.notices.end());
        return sessions;
    }

private:
    QString m_path;
    Activity m_activity;
};

class OpenRouterImporter : public Importer {
public:
    std::optional<QString> sessionKey(const QString& path) const override
    {
        static const QRegularExpression ownColumn("(?i)cost[_ -]total|model[_ -]permaslug");
        const QString start = QString::fromUtf8(openText(path)->read(4096));
        const bool isTable = !start.startsWith('{') && !start.startsWith('[');
        return isTable && start.contains(ownColumn) && separatorIn(start) ? std::optional(path) : std::nullopt;
    }

    std::unique_ptr<SessionReader> createReader() const override { return std::make_unique<Reader>(); }
};

} // namespace

const Importer& importer()
{
    static const OpenRouterImporter instance;
    return instance;
}

} // namespace tokenspot::openrouter
