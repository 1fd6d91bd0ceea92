#include "model/ledger/rereading.h"

#include <tuple>

namespace tokenspot {

RequestId sameRequestIn(const Session& later, const Session& earlier, RequestId request)
{
    for (const RequestId id : request ? later.requests.ids() : IndexRange<RequestId>()) {
        if (later.requests[id].id == earlier.requests[request].id &&
            later.requests[id].locator.line == earlier.requests[request].locator.line)
            return id;
    }
    return {};
}

PayloadId samePayloadIn(const Ledger& later, const Ledger& earlier, PayloadId payload)
{
    const auto identity = [](const Ledger& ledger, PayloadId id) {
        const Payload& each = ledger.payload(id);
        return std::tuple(each.kind, each.hash, each.locator.line, ledger.session->files.value(each.locator.file));
    };
    if (later.session == earlier.session)
        return later.payloads.ids().contains(payload) ? payload : PayloadId();
    for (const PayloadId id : payload ? later.payloads.ids() : IndexRange<PayloadId>()) {
        if (identity(later, id) == identity(earlier, payload))
            return id;
    }
    return {};
}

} // namespace tokenspot
