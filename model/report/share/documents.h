#pragma once

#include "model/compare/groups.h"
#include "model/report/share/document.h"
#include "model/report/share/message_text.h"
#include "model/skills/survey.h"

namespace tokenspot {

/// Of one session or more.
Document sessionDocument(const std::vector<LedgerPtr>& ledgers, const PriceBook& prices, MessageText text);

/// Neither side may be empty.
Document comparisonDocument(const Both<Runs>& sides, const PriceBook& prices, MessageText text);

/// Throws Failure for a model without a price.
Document scenarioDocument(const LedgerPtr& ledger, const Scenario& scenario, const PriceBook& prices, MessageText text);

/// The lines that the review quotes count as message text, since they may hold secrets.
Document skillsDocument(const SkillSurvey& survey, MessageText text);

} // namespace tokenspot
