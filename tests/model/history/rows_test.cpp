#include "model/history/filter.h"
#include "model/history/rows.h"
#include "tests/support/ledger_laws.h"
#include "tests/support/suite.h"
#include "tests/support/synthetic_history.h"
#include "tests/support/test_data.h"

#include <QMap>

namespace tokenspot::test {
namespace {

using DollarsByKey = QMap<QString, double>;

DollarsByKey dollarsByKey(const std::vector<HistoryRow>& rows)
{
    DollarsByKey dollars;
    for (const HistoryRow& row : rows)
        dollars[row.key] = toDollars(row.totals.cost);
    return dollars;
}

void checkEveryGroupingAddsUp(const History& history, const History& unfiltered)
{
    for (int index = 0; index < groupingKeys().size(); ++index) {
        const auto grouping = static_cast<Grouping>(index);
        const LimitWindows windows = findLimitWindows(unfiltered, grouping == Grouping::Week ? oneWeek : fiveHours);
        Totals sum;
        NanoUsd shared = 0;
        for (const HistoryRow& row : groupHistory(history, grouping, windows)) {
            sum += row.totals;
            for (const SessionShare& share : row.shares)
                shared += share.cost;
            QVERIFY(row.totals.cost >= 0 && row.totals.usage.input >= 0 && !row.label.isEmpty());
        }
        QVERIFY2(sum == totalsOf(history) && shared == sum.cost, qPrintable(groupingKeys()[index]));
    }
}

} // namespace

class HistoryRowsTest : public QObject {
    Q_OBJECT

private slots:
    // Eight hours behind UTC. The suite has its process to itself.
    void initTestCase() { qputenv("TZ", "PST8"); }

    void useLateInTheEveningStaysOnTheLocalDay()
    {
        const History history = historyOf(
            {syntheticSession("a", {{"2026-03-01T20:00Z", 1}, {"2026-03-02T07:59:59Z", 2}, {"2026-03-02T08:00Z", 4}})});
        QCOMPARE(dollarsByKey(groupHistory(history, Grouping::Day)),
                 (DollarsByKey{{"2026-03-01", 3}, {"2026-03-02", 4}}));
        QCOMPARE(totalsOf(filterHistory(history, {.until = QDate(2026, 3, 1)}, {})).cost, 3 * oneDollar);
        QCOMPARE(totalsOf(filterHistory(history, {.since = QDate(2026, 3, 2)}, {})).cost, 4 * oneDollar);
    }

    void undatedRequestsHaveARowOfTheirOwn()
    {
        const History history = historyOf({syntheticSession("a", {{"", 5}})});
        QCOMPARE(dollarsByKey(groupHistory(history, Grouping::Day)), (DollarsByKey{{noKey, 5}}));
        checkEveryGroupingAddsUp(history, history);
    }

    void filtersByAgentMachineProjectAndModel()
    {
        Session other = syntheticSession("b", {{"2026-03-01T20:00Z", 4}});
        other.agent = "Other";
        other.machine = "laptop";
        const History history =
            historyOf({syntheticSession("a", {{"2026-03-01T20:00Z", 1}, {"2026-03-01T20:01Z", 2, "model-b"}}), other});
        const auto dollars = [&](const HistoryFilter& filter) {
            return toDollars(totalsOf(filterHistory(history, filter, {})).cost);
        };
        QCOMPARE(dollars({.agent = "Other"}), 4);
        QCOMPARE(dollars({.machine = noKey}), 3);
        QCOMPARE(dollars({.project = "/work/a"}), 3);
        QCOMPARE(dollars({.model = "model-a"}), 5);
        QCOMPARE(dollars({.agent = "Other", .model = "model-b"}), 0);
    }

    void anAdvisorIsChargedToItsOwnModel()
    {
        Session session = syntheticSession("a", {{"2026-03-01T20:00Z", 1}});
        session.requests.front().extraCharges.push_back(
            {{.model = "advisor", .usage = {.input = 7}, .billed = 2 * oneDollar},
             session.payloads.add({.kind = PayloadKind::ExtraPass})});
        const History history = historyOf({session});
        QCOMPARE(dollarsByKey(groupHistory(history, Grouping::Model)), (DollarsByKey{{"advisor", 2}, {"model-a", 1}}));
        checkEveryGroupingAddsUp(history, history);
    }

    void projectsOfOneNameStayApart()
    {
        std::vector<Session> sessions;
        for (const char* folder : {"/a/api", "/b/api", "C:\\work\\shop"}) {
            sessions.push_back(syntheticSession(folder, {{"2026-03-01T20:00Z", 1}}));
            sessions.back().workingFolder = folder;
        }
        QStringList labels;
        for (const HistoryRow& row : groupHistory(historyOf(sessions), Grouping::Project))
            labels += row.label;
        QCOMPARE(labels, (QStringList{"/a/api", "/b/api", "shop"}));
    }

    void usageFollowsAPayloadsPosition()
    {
        Session session = syntheticSession("a", {{"2026-03-01T20:00Z"}, {"2026-03-01T20:01Z"}});
        session.requests[RequestId{0}].charge.usage = {.input = 40, .cacheWrite1h = 60};
        session.requests[RequestId{1}].charge.usage = {.input = 10, .cacheWrite5m = 130, .cacheRead = 60};
        const PayloadId first{0};
        const PayloadId second{2};
        Layout layout{
            .segments = {{session.requests.ids(), {{first, RequestId{0}, 100}, {second, RequestId{1}, 100}}}}};
        layout.outputTokens.resize(session.payloads.size());

        const auto usages = usageByPayload(priceLayout(std::make_shared<const Session>(session), layout, {}));
        QCOMPARE(usages[first], (Usage{.input = 40, .cacheWrite5m = 40, .cacheWrite1h = 60, .cacheRead = 60}));
        QCOMPARE(usages[second], (Usage{.input = 10, .cacheWrite5m = 90}));
    }

    void rowsAddUpOnAllPublicData()
    {
        SKIP_WITHOUT_SHARED_DATA();
        const History history = ledgersOf(sharedData("real"));
        QVERIFY(totalsOf(history).requests > 1000);
        checkEveryGroupingAddsUp(history, history);

        const std::vector<HistoryRow> models = groupHistory(history, Grouping::Model);
        const History filtered = filterHistory(history, {.model = models.front().key}, PriceBook::builtIn());
        QCOMPARE(totalsOf(filtered).requests, models.front().totals.requests);
        checkEveryGroupingAddsUp(filtered, history);
    }

    void aSkillLeadsToItsPayload()
    {
        SKIP_WITHOUT_SHARED_DATA();
        const std::vector<HistoryRow> rows =
            groupHistory(ledgersOf(sharedData("real/claude-code/skills-and-mcp")), Grouping::Skill);
        const SessionShare& share = rows.front().shares.front();
        QCOMPARE(share.session->payloads[share.payload].source, rows.front().key);
        QCOMPARE(share.session->payloads[share.payload].category(), Category::Skills);
        QCOMPARE(rows.back().key, noKey);
    }
};

TOKENSPOT_TEST(HistoryRowsTest)

} // namespace tokenspot::test

#include "rows_test.moc"
