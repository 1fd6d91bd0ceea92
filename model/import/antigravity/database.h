#pragma once

#include "model/import/antigravity/proto.h"

#include <QString>

#include <map>

namespace tokenspot::antigravity {

/// The rows of a conversation's database, by their index.
struct Rows {
    std::map<std::int64_t, Proto> generations; ///< One for each call of the main model.
    std::map<std::int64_t, Proto> steps;       ///< Each step's metadata.
};

/// Changes nothing in the database and creates nothing beside it. Throws Failure.
Rows readRows(const QString& path);

} // namespace tokenspot::antigravity
