#include "model/steps/recurring.h"

#include "model/steps/step_facts.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <span>

namespace tokenspot {
namespace {

constexpr int longestSequence = 16;

/// A main-thread step of any session. All sessions' steps stand in one list, with a gap between sessions.
struct Place {
    std::size_t ledger = 0;
    RequestId request;
    Hash signature = 0; ///< 0 where no sequence can pass.
    NanoUsd cost = 0;
    bool works = false; ///< Does more than load a skill or tools.
    bool isTaken = false;
};

/// The places at which one sequence starts, in order.
struct Candidate {
    std::vector<std::size_t> starts;
    std::size_t length = 0;
    NanoUsd avoidableCost = 0;
};

std::vector<Place> listPlaces(const std::vector<LedgerPtr>& ledgers)
{
    std::vector<Place> places;
    for (std::size_t index = 0; index < ledgers.size(); ++index) {
        const Ledger& ledger = *ledgers[index];
        for (const RequestId id : ledger.session->threads[mainThread].requests) {
            const Request& request = ledger.session->requests[id];
            const bool isOpen = !ledger.requests[id].isCopy() && obstacleTo(ledger, id) == Obstacle::None;
            places.push_back({index, id, isOpen ? signatureOf(request) : 0, ledger.requests[id].totals.cost,
                              !std::ranges::all_of(request.toolCalls, prepares)});
        }
        places.emplace_back();
    }
    return places;
}

int countSessions(const std::vector<Place>& places, const std::vector<std::size_t>& starts)
{
    std::set<std::size_t> ledgers;
    for (const std::size_t start : starts)
        ledgers.insert(places[start].ledger);
    return static_cast<int>(ledgers.size());
}

/// Leaves the occurrences that overlap neither each other nor a sequence already chosen.
Candidate freePartOf(const Candidate& candidate, const std::vector<Place>& places)
{
    Candidate free{.length = candidate.length};
    for (const std::size_t start : candidate.starts) {
        const auto steps = std::span(places).subspan(start, candidate.length);
        const bool overlaps = !free.starts.empty() && start < free.starts.back() + candidate.length;
        if (overlaps || std::ranges::any_of(steps, &Place::isTaken) || std::ranges::count_if(steps, &Place::works) < 2)
            continue;
        free.starts.push_back(start);
        for (const Place& step : steps.subspan(1))
            free.avoidableCost += step.cost;
    }
    return free;
}

/// Grows sequences a step at a time. One that is rare cannot become frequent by growing, so few are followed.
void collectFrequent(const std::vector<Place>& places, const Candidate& prefix, int minSessions,
                     std::vector<Candidate>& found)
{
    std::map<Hash, std::vector<std::size_t>> startsByNextStep;
    for (const std::size_t start : prefix.starts) {
        if (const Hash next = places[start + prefix.length].signature)
            startsByNextStep[next].push_back(start);
    }
    for (auto& [signature, starts] : startsByNextStep) {
        if (countSessions(places, starts) < minSessions)
            continue;
        Candidate longer{std::move(starts), prefix.length + 1};
        if (longer.length < longestSequence)
            collectFrequent(places, longer, minSessions, found);
        longer.avoidableCost = freePartOf(longer, places).avoidableCost;
        found.push_back(std::move(longer));
    }
}

RecurringSequence takeSequence(const Candidate& candidate, std::vector<Place>& places,
                               const std::vector<LedgerPtr>& ledgers)
{
    RecurringSequence sequence{.sessions = countSessions(places, candidate.starts),
                               .avoidableCost = candidate.avoidableCost};
    for (const std::size_t start : candidate.starts) {
        const auto steps = std::span(places).subspan(start, candidate.length);
        sequence.occurrences.push_back(
            {ledgers[steps.front().ledger], {steps.front().request, steps.back().request + 1}});
        for (Place& step : steps) {
            step.isTaken = true;
            sequence.cost += step.cost;
        }
    }
    for (const RequestId id : sequence.occurrences.front().requests)
        sequence.labels << stepLabel(*sequence.occurrences.front().ledger, id);
    return sequence;
}

} // namespace

std::vector<RecurringSequence> findRecurringSequences(const std::vector<LedgerPtr>& ledgers, int minSessions)
{
    std::vector<Place> places = listPlaces(ledgers);
    Candidate everywhere{std::vector<std::size_t>(places.size())};
    std::iota(everywhere.starts.begin(), everywhere.starts.end(), 0);
    std::vector<Candidate> candidates;
    collectFrequent(places, everywhere, minSessions, candidates);
    std::ranges::sort(candidates, std::greater(), [](const Candidate& candidate) {
        return std::tuple(candidate.avoidableCost, candidate.length, candidate.starts.front());
    });

    std::vector<RecurringSequence> sequences;
    for (const Candidate& candidate : candidates) {
        const Candidate free = freePartOf(candidate, places);
        if (!free.starts.empty() && countSessions(places, free.starts) >= minSessions)
            sequences.push_back(takeSequence(free, places, ledgers));
    }
    std::ranges::sort(sequences, std::greater(), &RecurringSequence::avoidableCost);
    return sequences;
}

} // namespace tokenspot
