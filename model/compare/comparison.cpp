#include "model/compare/comparison.h"

#include "model/compare/matching.h"
#include "model/compare/payload_bills.h"
#include "model/compare/suspects.h"
#include "model/compare/verdict.h"
#include "model/ledger/rereading.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace tokenspot {
namespace {

/// Sizes are estimates, so text that was not recorded counts as the same within this share.
constexpr double sameSizeTolerance = 0.01;

DifferenceStatus statusOf(const Both<LedgerPtr>& ledgers, const Difference& difference)
{
    using enum DifferenceStatus;
    if (!difference.payloads.a || !difference.payloads.b)
        return difference.payloads.a ? OnlyA : OnlyB;
    const Hash hash = ledgers.a->payload(difference.payloads.a).hash;
    if (hash != ledgers.b->payload(difference.payloads.b).hash)
        return Changed;
    const Both<Tokens>& tokens = difference.tokens;
    return hash != 0 || shareOf(std::abs(tokens.delta()), std::max(tokens.a, tokens.b)) <= sameSizeTolerance ? Same
                                                                                                             : Changed;
}

Difference differenceOf(const Both<LedgerPtr>& ledgers, const Both<PayloadId>& match)
{
    Difference difference{.payloads = match};
    for (const Side side : bothSides) {
        if (match[side]) {
            difference.tokens[side] = ledgers[side]->payloads[match[side]].tokens;
            difference.cost[side] = ledgers[side]->payloads[match[side]].cost;
        }
    }
    difference.status = statusOf(ledgers, difference);
    return difference;
}

/// The bill of the main thread's first payload, for the model and the rate at which a run was priced.
PayloadBill openingBill(const Ledger& ledger, const PayloadBills& bills)
{
    const bool isEmpty = ledger.layout.segments.empty() || ledger.layout.segments.front().stays.empty();
    return isEmpty ? PayloadBill() : bills[ledger.layout.segments.front().stays.front().payload];
}

/// Text that only one run has is valued at the mean of both runs' rates. The rest of its cost is down to the price.
void takeOutPrice(CostSplit& split, const PayloadBill& own, const PayloadBill& other)
{
    if (own.model == other.model || own.inputRate <= 0 || other.inputRate <= 0)
        return;
    const std::int64_t price =
        std::llround(static_cast<double>(split.content) * (1 - other.inputRate / own.inputRate) / 2);
    split.content -= price;
    split.price += price;
}

void splitDifferences(Comparison& comparison, const PriceBook& prices)
{
    const Both<PayloadBills> bills{billPayloads(*comparison.ledgers.a, prices, comparison.measure),
                                   billPayloads(*comparison.ledgers.b, prices, comparison.measure)};
    const Both<PayloadBill> opening{openingBill(*comparison.ledgers.a, bills.a),
                                    openingBill(*comparison.ledgers.b, bills.b)};
    const PayloadBill absent;
    const auto billOf = [&](const Difference& difference, Side side) -> const PayloadBill& {
        return difference.payloads[side] ? bills[side][difference.payloads[side]] : absent;
    };
    const auto isSameText = [&](const Difference& difference) {
        return difference.status == DifferenceStatus::Same && comparison.payloadOf(difference).hash != 0;
    };

    // What identical text measures under two models tells how much of a changed text's growth is the tokenizer's.
    std::map<std::pair<QString, QString>, Both<Tokens>> identicalText;
    for (const Difference& difference : comparison.differences) {
        if (isSameText(difference)) {
            Both<Tokens>& sum = identicalText[{billOf(difference, Side::A).model, billOf(difference, Side::B).model}];
            sum.a += difference.tokens.a;
            sum.b += difference.tokens.b;
        }
    }
    for (Difference& difference : comparison.differences) {
        const PayloadBill& a = billOf(difference, Side::A);
        const PayloadBill& b = billOf(difference, Side::B);
        const Both<Tokens> yardstick = isSameText(difference) ? difference.tokens : identicalText[{a.model, b.model}];
        difference.split = splitBills(a, b, a.model == b.model ? 0 : logRatio(yardstick.a, yardstick.b));
        for (const Side side : bothSides) {
            if (!difference.payloads[opposite(side)] && billOf(difference, side).model == opening[side].model)
                takeOutPrice(difference.split, opening[side], opening[opposite(side)]);
        }
        comparison.split += difference.split;
    }
}

} // namespace

const Payload& Comparison::payloadOf(const Difference& difference) const
{
    const Side side = difference.payloads.b ? Side::B : Side::A;
    return ledgers[side]->payload(difference.payloads[side]);
}

const Suspect& Comparison::suspect(SuspectKind kind) const
{
    return *std::ranges::find(suspects, kind, &Suspect::kind);
}

bool Comparison::isNegligible(std::int64_t amount) const
{
    const std::int64_t larger = std::max(amountOf(ledgers.a->totals, measure), amountOf(ledgers.b->totals, measure));
    return std::abs(amount) <= std::max(std::abs(split.sum()) / 50, larger / 500);
}

Comparison compareRuns(const Both<LedgerPtr>& ledgers, const PriceBook& prices)
{
    Comparison comparison{.ledgers = {takenAlone(ledgers.a, prices), takenAlone(ledgers.b, prices)},
                          .names = sideNames({ledgers.a->session->machine, ledgers.b->session->machine})};
    const Ledger& a = *comparison.ledgers.a;
    const Ledger& b = *comparison.ledgers.b;
    comparison.profiles = {profileOf(a), profileOf(b)};
    comparison.measure = a.totals.unpricedRequests + b.totals.unpricedRequests > 0 ? Measure::Tokens : Measure::Cost;

    for (const Both<PayloadId>& match : matchPayloads(a, b))
        comparison.differences.push_back(differenceOf(comparison.ledgers, match));
    splitDifferences(comparison, prices);
    if (!comparison.isItemised())
        comparison.split = splitTotals(a, b, prices, comparison.measure);
    std::ranges::stable_sort(comparison.differences, std::greater(), [](const Difference& difference) {
        return std::pair(std::abs(difference.split.sum()), difference.status != DifferenceStatus::Same);
    });

    comparison.suspects = examineSuspects(comparison);
    comparison.verdict = writeVerdict(comparison);
    return comparison;
}

bool continuesIn(const Comparison& later, const Comparison& earlier)
{
    return std::ranges::all_of(bothSides, [&](Side side) {
        return later.ledgers[side]->session->identity() == earlier.ledgers[side]->session->identity();
    });
}

int sameDifferenceIn(const Comparison& later, const Comparison& earlier, int difference)
{
    if (difference < 0)
        return -1;
    const Both<PayloadId> payloads = earlier.differences[difference].payloads;
    const Side side = payloads.b ? Side::B : Side::A;
    const PayloadId payload = samePayloadIn(*later.ledgers[side], *earlier.ledgers[side], payloads[side]);
    const auto found =
        std::ranges::find(later.differences, payload, [side](const Difference& each) { return each.payloads[side]; });
    return payload && found != later.differences.end() ? static_cast<int>(found - later.differences.begin()) : -1;
}

Both<QString> sideNames(const Both<QString>& machines)
{
    const bool tellApart = machines.a != machines.b && !machines.a.isEmpty() && !machines.b.isEmpty();
    return tellApart ? machines : Both<QString>{"A", "B"};
}

} // namespace tokenspot
