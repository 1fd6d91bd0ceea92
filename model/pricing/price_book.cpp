#include "model/pricing/price_book.h"

#include "model/pricing/model_names.h"
#include "model/pricing/price_file.h"
#include "model/pricing/rates.h"

#include <QFileInfo>
#include <QHash>

#include <algorithm>
#include <map>
#include <mutex>
#include <shared_mutex>

namespace tokenspot {
namespace {

/// One model's rows, oldest first.
using PriceHistory = std::vector<PriceEntry>;

const PriceEntry* rowOn(const PriceHistory& rows, QDate day)
{
    // A null date is less than any other.
    const auto next = std::ranges::upper_bound(rows, day, std::less{}, &PriceEntry::from);
    return next == rows.begin() ? nullptr : &*std::prev(next);
}

PriceEntry completedFrom(PriceEntry entry, const PriceEntry* builtIn)
{
    if (!builtIn)
        return entry;
    const auto inherit = [&](auto... fields) {
        ((entry.*fields = entry.*fields ? entry.*fields : builtIn->*fields), ...);
    };
    inherit(&PriceEntry::fastMultiplier, &PriceEntry::regionalMultiplier, &PriceEntry::webSearch,
            &PriceEntry::tokenizer, &PriceEntry::contextWindow, &PriceEntry::smallestCachedPrefix,
            &PriceEntry::cacheMinutes);
    if (entry.vendor.isEmpty())
        entry.vendor = builtIn->vendor;
    return entry;
}

} // namespace

class PriceBook::Table {
public:
    struct Model {
        QString id;
        PriceHistory builtIn;
        PriceHistory user;
    };

    /// What a recorded id stands for.
    struct Match {
        const Model* model = nullptr;
        Spelling spelling;
        Tokenizer tokenizer = Tokenizer::O200k;
    };

    Table(QDate collected, std::vector<PriceEntry> builtIn, std::vector<PriceEntry> user)
        : date(collected), builtInEntries(std::move(builtIn)), userEntries(std::move(user))
    {
        for (const PriceEntry& entry : byDate(builtInEntries))
            modelOf(entry).builtIn.push_back(entry);
        for (const PriceEntry& entry : byDate(userEntries)) {
            // A price for one spelling of a known model keeps the rest of what is known about it.
            const Model* known = search(entry.model).model;
            PriceHistory knownRows = known ? known->builtIn : PriceHistory();
            Model& model = modelOf(entry);
            model.builtIn = std::move(knownRows);
            model.user.push_back(completedFrom(entry, rowOn(model.builtIn, entry.from.isValid() ? entry.from : date)));
        }
    }

    /// Remembered, since the same few ids are asked for with every request.
    Match match(const QString& id) const
    {
        {
            const std::shared_lock lock(m_matchesMutex);
            if (const auto known = m_matches.constFind(id); known != m_matches.cend())
                return *known;
        }
        const Match found = search(id);
        const std::unique_lock lock(m_matchesMutex);
        return *m_matches.insert(id, found);
    }

    const PriceEntry* row(const Match& match, Milliseconds time) const
    {
        if (!match.model)
            return nullptr;
        const QDate day = time == 0 ? date : m_epoch.addDays(time / (24 * oneHour));
        const PriceEntry* own = rowOn(match.model->user, day);
        return own ? own : rowOn(match.model->builtIn, day);
    }

    const QDate date;
    const std::vector<PriceEntry> builtInEntries;
    const std::vector<PriceEntry> userEntries;
    std::vector<Model> models;

private:
    static PriceHistory byDate(PriceHistory entries)
    {
        std::ranges::stable_sort(entries, std::less{}, &PriceEntry::from);
        return entries;
    }

    Match search(const QString& id) const
    {
        const std::vector<Spelling> spellings = spellingsOf(id);
        for (const Spelling& spelling : spellings) {
            if (const auto index = m_indexOfKey.constFind(spelling.key); index != m_indexOfKey.cend())
                return {&models[*index], spelling, tokenizerOf(id)};
        }
        return {nullptr, spellings.back(), tokenizerOf(id)};
    }

    Model& modelOf(const PriceEntry& entry)
    {
        const QString key = modelKey(entry.model);
        if (!m_indexOfKey.contains(key)) {
            models.push_back({entry.model});
            m_indexOfKey.insert(key, models.size() - 1);
        }
        const std::size_t index = m_indexOfKey.value(key);
        for (const QString& alias : entry.aliases)
            m_indexOfKey.insert(modelKey(alias), index);
        return models[index];
    }

    const QDate m_epoch{1970, 1, 1};
    QHash<QString, std::size_t> m_indexOfKey;
    mutable std::shared_mutex m_matchesMutex;
    mutable QHash<QString, Match> m_matches;
};

PriceBook::PriceBook() : PriceBook({}, {}, {}) {}

PriceBook::PriceBook(QDate date, std::vector<PriceEntry> builtInEntries, std::vector<PriceEntry> userEntries)
    : m_table(std::make_shared<const Table>(date, std::move(builtInEntries), std::move(userEntries)))
{
}

PriceBook PriceBook::builtIn()
{
    static const PriceBook book = [] {
        PriceFile file = readPriceFile(":/prices/prices.json");
        return PriceBook(file.date, std::move(file.entries), {});
    }();
    return book;
}

PriceBook PriceBook::load(const QString& extraFile)
{
    PriceBook book = builtIn();
    if (const QString saved = savedPricesPath(); QFileInfo::exists(saved))
        book = book.with(readPriceFile(saved).entries);
    return extraFile.isEmpty() ? book : book.with(readPriceFile(extraFile).entries);
}

std::optional<Rates> PriceBook::rates(const Charge& charge, Milliseconds time) const
{
    const Table::Match match = m_table->match(charge.model);
    const PriceEntry* row = m_table->row(match, time);
    return row ? std::optional(ratesFrom(*row, charge, match.spelling, time)) : std::nullopt;
}

ModelTraits PriceBook::traits(const QString& model) const
{
    const Table::Match match = m_table->match(model);
    ModelTraits traits{.tokenizer = match.tokenizer};
    if (const PriceEntry* row = m_table->row(match, 0)) {
        traits.tokenizer = row->tokenizer.value_or(traits.tokenizer);
        traits.contextWindow = row->contextWindow.value_or(0);
        traits.smallestCachedPrefix = row->smallestCachedPrefix.value_or(traits.smallestCachedPrefix);
        traits.cacheLifetime = row->cacheMinutes ? *row->cacheMinutes * oneMinute : traits.cacheLifetime;
        traits.billsCacheWrites = row->prices.cacheWrite.has_value();
        traits.hasHourCache = row->prices.cacheWrite1h.has_value();
        traits.vendor = row->vendor;
    }
    if (match.spelling.millionWindow)
        traits.contextWindow = 1'000'000;
    return traits;
}

std::optional<PriceEntry> PriceBook::entry(const QString& model, Milliseconds time) const
{
    const PriceEntry* row = m_table->row(m_table->match(model), time);
    return row ? std::optional(*row) : std::nullopt;
}

QStringList PriceBook::models() const
{
    QStringList ids;
    for (const Table::Model& model : m_table->models)
        ids << model.id;
    ids.sort(Qt::CaseInsensitive);
    return ids;
}

QDate PriceBook::date() const
{
    return m_table->date;
}

const std::vector<PriceEntry>& PriceBook::userEntries() const
{
    return m_table->userEntries;
}

PriceBook PriceBook::with(const std::vector<PriceEntry>& entries) const
{
    std::map<std::pair<QString, QDate>, PriceEntry> latest;
    for (const auto* layer : {&userEntries(), &entries}) {
        for (const PriceEntry& entry : *layer)
            latest[{modelKey(entry.model), entry.from}] = entry;
    }
    std::vector<PriceEntry> merged;
    merged.reserve(latest.size());
    for (auto& [key, entry] : latest)
        merged.push_back(std::move(entry));
    return {date(), m_table->builtInEntries, std::move(merged)};
}

PriceBook PriceBook::without(const QString& model) const
{
    std::vector<PriceEntry> kept = userEntries();
    std::erase_if(kept, [key = modelKey(model)](const PriceEntry& entry) { return modelKey(entry.model) == key; });
    return {date(), m_table->builtInEntries, std::move(kept)};
}

} // namespace tokenspot
