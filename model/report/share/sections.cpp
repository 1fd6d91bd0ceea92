#include "model/report/share/sections.h"

#include "model/base/tr.h"

namespace tokenspot {

QString usageSource()
{
    return Tr::tr("the transcript's usage records, at list prices");
}

QString attributionSource()
{
    return Tr::tr("the recorded usage, divided among the texts by their estimated sizes");
}

QString replaySource()
{
    return Tr::tr("a replay of the recorded requests with the change made");
}

Document::Chart contextChart(const QString& title, const Ledger& ledger, const PriceBook& prices)
{
    return {title, std::make_shared<const Timeline>(threadTimeline(ledger, mainThread, prices))};
}

Document::Section reservationsSection(const std::vector<LedgerPtr>& ledgers)
{
    Document::Section section{.heading = Tr::tr("Reservations"), .table = {{{Tr::tr("Notice")}}}};
    QStringList messages;
    for (const LedgerPtr& ledger : ledgers) {
        for (const Notice& notice : ledger->notices())
            messages += notice.message;
    }
    messages.removeDuplicates();
    for (const QString& message : std::as_const(messages))
        section.table.rows.push_back({message});
    section.shortenTable(mostDocumentRows);
    return section;
}

} // namespace tokenspot
