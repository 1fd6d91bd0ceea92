#pragma once

#include "model/ledger/breakdown.h"
#include "model/ledger/inspection.h"
#include "views/common/job.h"
#include "views/common/page.h"

class QStackedLayout;

namespace tokenspot {

class BreakdownCard;
class ContextCard;
class FindingsList;
class Inspector;
class LaunchLinks;
class SegmentedControl;
class SessionHeader;
class SubagentsCard;

/// One session: how its context grew and what each piece of it cost. It holds the one selection that its parts show.
class SessionPage : public Page {
    Q_OBJECT

public:
    SessionPage();

    QString key() const override { return "session"; }
    QString title() const override;
    void present(const PageInput& input) override;
    void reveal(const Destination& destination) override;
    Destination place() const override;

private:
    void arrangeParts();
    void connectParts();
    void showSubagents(bool keepView);
    void summarise(const std::shared_ptr<const PriceBook>& prices);

    void chooseNothing();
    void chooseRequest(RequestId request);
    void choosePayload(PayloadId payload);
    void chooseNode(NodeId node);
    void chooseFinding(int index);
    /// Marks the two in the charts. Either may be none.
    void select(RequestId request, PayloadId payload);

    bool showsContext() const;
    void showBreakdown();
    void markPayload();

    LedgerPtr m_ledger;
    std::shared_ptr<const PriceBook> m_prices;
    BreakdownPtr m_lifetime; ///< Null until the summary of m_ledger has arrived.
    Inspection m_overview;
    RequestId m_request;
    PayloadId m_payload;

    QStackedLayout* m_stack;
    SessionHeader* m_header;
    LaunchLinks* m_launches;
    ContextCard* m_context;
    SegmentedControl* m_measure;
    BreakdownCard* m_breakdown;
    SegmentedControl* m_detail;
    SubagentsCard* m_subagents;
    FindingsList* m_findings;
    Inspector* m_inspector;
    Job m_summaryJob{this};
    Job m_findingsJob{this};
    Job m_contextJob{this};
};

} // namespace tokenspot
