#include "model/history/scope.h"

#include "model/base/tr.h"

#include <QtConcurrentRun>

namespace tokenspot {

HistoryScope scopeOf(const History& history, const HistoryFilter& filter, const PriceBook& prices)
{
    HistoryFilter withoutDays = filter;
    withoutDays.since = withoutDays.until = QDate();

    HistoryScope scope{filter};
    scope.anyDay = filterHistory(history, withoutDays, prices);
    scope.chosen = filter == withoutDays ? scope.anyDay : filterHistory(history, filter, prices);
    scope.account = filterHistory(history, {.machine = filter.machine}, prices);
    scope.totals = totalsOf(scope.chosen);
    auto weekly = QtConcurrent::run(findLimitWindows, scope.account, oneWeek);
    scope.shortWindows = findLimitWindows(scope.account, fiveHours);
    scope.weeklyWindows = weekly.takeResult();
    return scope;
}

std::optional<Notice> undatedNotice(const HistoryScope& scope)
{
    if (!scope.filter.since.isValid() && !scope.filter.until.isValid())
        return {};
    qsizetype undated = 0;
    for (const LedgerPtr& ledger : scope.anyDay) {
        for (const RequestId id : ledger->requests.ids())
            undated += timeOf(*ledger->session, id) == 0 ? ledger->requests[id].totals.requests : 0;
    }
    if (undated == 0)
        return {};
    return Notice{Tr::tr("The range of days leaves out %n request(s) without a date.", nullptr, undated)};
}

} // namespace tokenspot
