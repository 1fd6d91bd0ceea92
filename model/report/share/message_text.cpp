#include "model/report/share/message_text.h"

#include "model/session/labels.h"

#include <algorithm>

namespace tokenspot {
namespace {

PayloadChoice* payloadChoiceOf(Change& change)
{
    if (auto* resize = std::get_if<ResizePayloads>(&change))
        return &resize->payloads;
    auto* later = std::get_if<LoadLater>(&change);
    return later != nullptr ? &later->payloads : nullptr;
}

} // namespace

LedgerPtr shareable(const LedgerPtr& ledger, MessageText text)
{
    if (text == MessageText::Include)
        return ledger;
    auto session = std::make_shared<Session>(*ledger->session);
    session->title.clear(); // Often the first prompt's first words.
    for (Payload& payload : session->payloads)
        payload = withoutExcerpt(payload);
    for (Thread& thread : session->threads)
        thread.task.clear();
    auto copy = std::make_shared<Ledger>(*ledger);
    copy->session = std::move(session);
    return copy;
}

std::vector<LedgerPtr> shareable(std::vector<LedgerPtr> ledgers, MessageText text)
{
    for (LedgerPtr& ledger : ledgers)
        ledger = shareable(ledger, text);
    return ledgers;
}

Scenario shareable(Scenario scenario, const Ledger& ledger, MessageText text)
{
    const auto quotes = [&](PayloadId id) { return withoutExcerpt(ledger.payload(id)) != ledger.payload(id); };
    for (Change& change : scenario.changes) {
        PayloadChoice* choice = payloadChoiceOf(change);
        if (text == MessageText::Include || choice == nullptr)
            continue;
        if (std::vector<PayloadId> chosen = chosenPayloads(*choice, ledger); std::ranges::any_of(chosen, quotes))
            *choice = {.ids = std::move(chosen)};
    }
    return scenario;
}

} // namespace tokenspot
