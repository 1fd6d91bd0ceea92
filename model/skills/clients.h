#pragma once

#include <QStringList>

#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

namespace tokenspot {

/// What a client does with two skills of one name.
enum class NameClash : std::uint8_t { FirstWins, KeepsBoth };

/// What a client does with a listing that is over its budget.
enum class ListingOverflow : std::uint8_t { DropsDescriptions, ShortensThenOmits };

struct ListingBudget {
    double windowShare = 0; ///< 0 where no budget is known.
    qsizetype descriptionCharacters = std::numeric_limits<qsizetype>::max();
    ListingOverflow overflow = ListingOverflow::DropsDescriptions;
    bool listsPaths = false;
};

/// An agent that loads skills. A place that starts with "~/" is the user's, with "/" the machine's, and any other
/// belongs to a project. A place that ends in "/" is a folder of rule files.
struct SkillClient {
    QString key;
    QString name;
    QString usualModel;      ///< To price its skills with, where no transcript names a model.
    QStringList skillPlaces; ///< In order of precedence.
    NameClash clash = NameClash::FirstWins;
    QStringList rulePlaces;
    ListingBudget budget;
};

const std::vector<SkillClient>& skillClients();

/// None where the key is unknown.
const SkillClient* findSkillClient(const QString& key);

/// The path of one of the user's places, which an environment variable may have moved.
QString userPlacePath(const QString& place, const QString& home);

/// Where a file stands among a client's places.
struct Placement {
    qsizetype rank = 0;
    QString project; ///< Empty where it applies to every project.
};

std::optional<Placement> placeAmong(const QStringList& places, const QString& file, const QString& home);

} // namespace tokenspot
