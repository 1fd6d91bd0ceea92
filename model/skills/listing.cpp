#include "model/skills/listing.h"

#include "model/base/tr.h"

#include <algorithm>
#include <array>

namespace tokenspot {
namespace {

// Clients count characters, and take a token for four of them.
constexpr double charactersPerToken = 4;
constexpr qsizetype budgetOfUnknownWindow = 8000;

qsizetype charactersIn(const std::vector<FittedEntry>& entries)
{
    qsizetype characters = 0;
    for (const FittedEntry& entry : entries)
        characters += entry.text.size();
    return characters;
}

std::vector<FittedEntry> entriesCutAt(std::span<const Skill* const> skills, const ListingBudget& budget, qsizetype cut)
{
    std::vector<FittedEntry> entries;
    for (const Skill* skill : skills) {
        const ListingState cutState = cut == 0 ? ListingState::NameOnly : ListingState::Shortened;
        entries.push_back(
            {skill->description.size() > cut ? cutState : ListingState::Full, listingEntry(*skill, budget, cut)});
    }
    return entries;
}

void dropDescriptions(std::span<const Skill* const> skills, const ListingBudget& budget, FittedListing& listing)
{
    qsizetype excess = listing.characters - listing.budget;
    for (std::size_t at = skills.size(); at-- > 0 && excess > 0;) {
        const FittedEntry nameOnly{ListingState::NameOnly, listingEntry(*skills[at], budget, 0)};
        excess -= listing.entries[at].text.size() - nameOnly.text.size();
        listing.entries[at] = nameOnly;
    }
}

void shortenThenOmit(std::span<const Skill* const> skills, const ListingBudget& budget, FittedListing& listing)
{
    qsizetype fits = 0;
    for (qsizetype tooLong = listing.budget; tooLong - fits > 1;) {
        const qsizetype middle = (fits + tooLong) / 2;
        (charactersIn(entriesCutAt(skills, budget, middle)) <= listing.budget ? fits : tooLong) = middle;
    }
    listing.entries = entriesCutAt(skills, budget, fits);
    qsizetype excess = charactersIn(listing.entries) - listing.budget;
    for (std::size_t at = skills.size(); at-- > 0 && excess > 0;)
        excess -= std::exchange(listing.entries[at], {ListingState::Omitted}).text.size();
}

} // namespace

const char* listingStateKey(ListingState state)
{
    static constexpr std::array keys{"full", "shortened", "name_only", "omitted", "manual", "shadowed", "other_client"};
    return keys.at(static_cast<std::size_t>(state));
}

QString listingStateLabel(ListingState state)
{
    switch (state) {
    case ListingState::Shortened: return Tr::tr("description cut");
    case ListingState::NameOnly: return Tr::tr("name only");
    case ListingState::Omitted: return Tr::tr("left out");
    case ListingState::Manual: return Tr::tr("manual, not listed");
    case ListingState::Shadowed: return Tr::tr("shadowed");
    case ListingState::OtherClient: return Tr::tr("another agent's");
    case ListingState::Full: break;
    }
    return {};
}

QString listingEntry(const Skill& skill, const ListingBudget& budget, qsizetype descriptionCharacters)
{
    const QString description = skill.description.left(descriptionCharacters);
    return "- " + skill.qualifiedName() + (description.isEmpty() ? "" : ": ") + description +
           (budget.listsPaths ? " (file: " + skill.file + ')' : QString()) + '\n';
}

FittedListing fitListing(std::span<const Skill* const> skills, const ListingBudget& budget, Tokens contextWindow)
{
    FittedListing listing{entriesCutAt(skills, budget, budget.descriptionCharacters)};
    listing.characters = charactersIn(listing.entries);
    if (budget.windowShare == 0)
        return listing;
    listing.budget = contextWindow == 0
                         ? budgetOfUnknownWindow
                         : qRound64(static_cast<double>(contextWindow) * charactersPerToken * budget.windowShare);
    if (listing.characters <= listing.budget)
        return listing;
    if (budget.overflow == ListingOverflow::DropsDescriptions)
        dropDescriptions(skills, budget, listing);
    else
        shortenThenOmit(skills, budget, listing);
    return listing;
}

} // namespace tokenspot
