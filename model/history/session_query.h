#pragma once

#include "model/ledger/ledger.h"

namespace tokenspot {

enum class SessionOrder : std::uint8_t { Machine, Date, Cost, Title, Project, Model };

/// What the session list shows. An empty or zero field keeps everything.
struct SessionQuery {
    QString text; ///< Every word must be in the title, folder, machine, agent, main model or id.
    QString project;
    QString model;
    QString machine;
    Milliseconds since = 0;
    NanoUsd leastCost = 0;
    SessionOrder order = SessionOrder::Machine;
};

struct SessionGroup {
    QString heading; ///< Empty where there is nothing to tell groups apart.
    std::vector<LedgerPtr> ledgers;
};

/// `ledgers` are newest first, and stay so within a group.
std::vector<SessionGroup> querySessions(const std::vector<LedgerPtr>& ledgers, const SessionQuery& query);

/// The projects, models or machines to choose from, in alphabetical order.
QStringList sessionFacets(const std::vector<LedgerPtr>& ledgers, SessionOrder facet);

} // namespace tokenspot
