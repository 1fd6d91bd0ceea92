#include "model/compare/payload_bills.h"

#include "model/pricing/model_names.h"

#include <algorithm>
#include <cmath>

namespace tokenspot {
namespace {

struct RequestRates {
    QString model;
    double input = 1;
    double write = 1;
    double read = 1;
    double output = 1;
    double readsBefore = 0; ///< The sum of `read` over all earlier requests.
};

using RateList = IndexedVector<RequestRates, RequestId>;

RequestRates ratesOf(const Request& request, const Totals& charged, const PriceBook& prices)
{
    const std::optional<Rates> rates = prices.rates(request.charge, request.time);
    if (!rates) {
        const double flat = shareOf(charged.cost, charged.usage.total());
        return {{}, flat, flat, flat, flat};
    }
    const Usage& usage = request.charge.usage;
    const double cached = usage.cacheWrite1h > usage.cacheWrite5m ? rates->cacheWrite1h : rates->cacheWrite5m;
    return {{}, rates->input, usage.cacheWrite() > 0 ? cached : rates->input, rates->cacheRead, rates->output};
}

RateList listRates(const Ledger& ledger, const PriceBook& prices, Measure measure)
{
    RateList list;
    QHash<QString, QString> keys;
    double reads = 0;
    for (const RequestId id : ledger.requests.ids()) {
        const Request& request = ledger.session->requests[id];
        RequestRates rates =
            measure == Measure::Cost ? ratesOf(request, ledger.requests[id].totals, prices) : RequestRates();
        QString& key = keys[request.charge.model];
        if (key.isEmpty())
            key = modelKey(request.charge.model);
        rates.model = key;
        rates.readsBefore = reads;
        reads += rates.read;
        list.add(std::move(rates));
    }
    return list;
}

/// Leaves sums in `size` and `laterRate`, for settle() to turn into means.
void addStay(PayloadBill& bill, const Stay& stay, RequestId last, const RateList& rates)
{
    const RequestRates& first = rates[stay.since];
    if (bill.sends == 0) {
        bill.inputRate = first.input;
        bill.firstRate = first.write;
    }
    const std::int32_t sends = last - stay.since + 1;
    bill.sends += sends;
    bill.size += static_cast<double>(stay.tokens * sends);
    bill.laterRate += rates[last].readsBefore + rates[last].read - first.readsBefore;
}

void settle(PayloadBill& bill, const PayloadCost& cost, const RequestRates& entered, Measure measure)
{
    const std::int64_t amount = measure == Measure::Cost ? cost.cost : cost.billedTokens;
    bill.model = entered.model;
    bill.outputTokens = cost.billedTokens - std::llround(bill.size);
    if (bill.size == 0) {
        bill.outputAmount = amount;
        return;
    }
    bill.size /= bill.sends;
    bill.laterRate /= bill.sends;
    bill.outputAmount =
        std::min<std::int64_t>(amount, std::llround(static_cast<double>(bill.outputTokens) * entered.output));
    const std::int64_t sent = amount - bill.outputAmount;
    bill.contextAmount = std::min<std::int64_t>(sent, std::llround(bill.size * bill.rateFor(bill.sends)));
    bill.missAmount = sent - bill.contextAmount;
}

} // namespace

PayloadBills billPayloads(const Ledger& ledger, const PriceBook& prices, Measure measure)
{
    const RateList rates = listRates(ledger, prices, measure);
    PayloadBills bills(ledger.payloads.size());
    for (const Segment& segment : ledger.layout.segments) {
        for (const Stay& stay : segment.stays)
            addStay(bills[stay.payload], stay, segment.requests.last(), rates);
    }
    for (const PayloadId id : bills.ids()) {
        if (const PayloadCost& cost = ledger.payloads[id]; cost.entered)
            settle(bills[id], cost, rates[cost.entered], measure);
    }
    return bills;
}

} // namespace tokenspot
