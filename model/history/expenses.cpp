#include "model/history/expenses.h"

#include <QDateTime>

#include <algorithm>

namespace tokenspot {
namespace {

/// Counts the tokens that lie below one boundary of each request, such as the end of what it read from the cache.
/// A payload keeps its position throughout a segment, so one sweep serves all its requests.
class BoundarySweep {
public:
    explicit BoundarySweep(std::vector<Tokens> boundaries) : m_boundaries(std::move(boundaries))
    {
        std::ranges::sort(m_boundaries);
    }

    /// Moves on by `tokens`, and returns how many of them were below the boundary, summed over the requests.
    Tokens advance(Tokens tokens)
    {
        const Tokens begin = std::exchange(m_position, m_position + tokens);
        Tokens below = 0;
        for (; m_passed < m_boundaries.size() && m_boundaries[m_passed] < m_position; ++m_passed)
            below += m_boundaries[m_passed] - begin;
        return below + (tokens * static_cast<Tokens>(m_boundaries.size() - m_passed));
    }

private:
    std::vector<Tokens> m_boundaries;
    std::size_t m_passed = 0;
    Tokens m_position = 0;
};

void addContextUsage(const Ledger& ledger, const Segment& segment, IndexedVector<Usage, PayloadId>& usages)
{
    const auto sweepOf = [&](auto boundaryOf) {
        std::vector<Tokens> boundaries;
        for (const RequestId id : segment.requests) {
            if (!ledger.requests[id].isCopy())
                boundaries.push_back(boundaryOf(ledger.session->requests[id].charge.usage));
        }
        return BoundarySweep(std::move(boundaries));
    };
    BoundarySweep read = sweepOf([](const Usage& usage) { return usage.cacheRead; });
    BoundarySweep written1h = sweepOf([](const Usage& usage) { return usage.cacheRead + usage.cacheWrite1h; });
    BoundarySweep written = sweepOf([](const Usage& usage) { return usage.cacheRead + usage.cacheWrite(); });
    BoundarySweep sent = sweepOf([](const Usage& usage) { return usage.context(); });

    for (const Stay& stay : segment.stays) {
        const Tokens upToRead = read.advance(stay.tokens);
        const Tokens upTo1h = written1h.advance(stay.tokens);
        const Tokens upToWritten = written.advance(stay.tokens);
        usages[stay.payload] += {.input = sent.advance(stay.tokens) - upToWritten,
                                 .cacheWrite5m = upToWritten - upTo1h,
                                 .cacheWrite1h = upTo1h - upToRead,
                                 .cacheRead = upToRead};
    }
}

} // namespace

std::vector<Expense> expensesOf(const Ledger& ledger)
{
    std::vector<Expense> expenses;
    expenses.reserve(ledger.requests.size());
    for (const RequestId id : ledger.requests.ids()) {
        if (ledger.requests[id].isCopy())
            continue;
        const Request& request = ledger.session->requests[id];
        Expense own{id, timeOf(*ledger.session, id), request.charge.model, ledger.requests[id].totals};
        own.totals.usage = request.charge.usage;
        // A total that the source reported may have made up for the missing output.
        own.totals.lowerBoundRequests = std::min(own.totals.lowerBoundRequests, ledger.totals.lowerBoundRequests);
        for (const ExtraCharge& extra : request.extraCharges) {
            Totals totals{.usage = extra.charge.usage, .cost = ledger.payloads[extra.payload].cost};
            own.totals.cost -= totals.cost;
            if (ledger.unpricedModels.contains(extra.charge.model) && !ledger.unpricedModels.contains(own.model))
                std::swap(totals.unpricedRequests, own.totals.unpricedRequests);
            expenses.push_back({id, own.time, extra.charge.model, totals});
        }
        expenses.push_back(std::move(own));
    }
    return expenses;
}

Milliseconds timeOf(const Session& session, RequestId request)
{
    const Milliseconds time = session.requests[request].time;
    return time != 0 ? time : session.startedAt;
}

Totals totalsOf(const History& history)
{
    Totals totals;
    for (const LedgerPtr& ledger : history)
        totals += ledger->totals;
    return totals;
}

double weightShare(const Totals& part, const Totals& whole)
{
    return whole.cost > 0 ? shareOf(part.cost, whole.cost) : shareOf(part.usage.total(), whole.usage.total());
}

IndexedVector<Usage, PayloadId> usageByPayload(const Ledger& ledger)
{
    IndexedVector<Usage, PayloadId> usages(ledger.payloads.size());
    for (const Segment& segment : ledger.layout.segments)
        addContextUsage(ledger, segment, usages);
    for (const RequestId id : ledger.requests.ids()) {
        if (ledger.requests[id].isCopy())
            continue;
        const Request& request = ledger.session->requests[id];
        for (const PayloadId reply : request.reply)
            usages[reply].output += ledger.layout.outputTokens[reply];
        for (const ExtraCharge& extra : request.extraCharges)
            usages[extra.payload] += extra.charge.usage;
    }
    return usages;
}

QDate LocalDays::dayOf(Milliseconds time)
{
    if (time == 0)
        return {};
    if (time < m_begin || time >= m_end) {
        m_day = QDateTime::fromMSecsSinceEpoch(time).date();
        m_begin = m_day.startOfDay().toMSecsSinceEpoch();
        m_end = m_day.addDays(1).startOfDay().toMSecsSinceEpoch();
    }
    return m_day;
}

} // namespace tokenspot
