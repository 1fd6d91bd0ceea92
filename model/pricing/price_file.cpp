#include "model/pricing/price_file.h"

#include "model/base/failure.h"
#include "model/base/joining.h"
#include "model/base/json_file.h"
#include "model/base/numbers.h"
#include "model/base/tr.h"
#include "model/pricing/model_names.h"

#include <QDir>
#include <QStandardPaths>

#include <set>

namespace tokenspot {
namespace {

constexpr JsonFormat priceFormat{"tokenspot-prices", 1, 1'000'000};
constexpr std::int64_t highestPrice = 100'000;
constexpr std::int64_t highestMultiplier = 100;
constexpr std::int64_t highestCount = 1'000'000'000;

/// Reads an object key by key, so that a misspelt key is left over and can be refused.
class Fields {
public:
    explicit Fields(JsonTree object) : m_unread(std::move(object))
    {
        if (!m_unread.is_object())
            throw Failure(Tr::tr("Expected an object in braces."));
    }

    /// Null where the key is missing.
    JsonTree take(const char* key)
    {
        JsonTree value = m_unread.value(key, JsonTree());
        m_unread.erase(key);
        return value;
    }

    std::optional<double> number(const char* key, std::int64_t highest)
    {
        const JsonTree value = take(key);
        if (value.is_null())
            return {};
        if (!value.is_number() || value < 0 || value.get<double>() > static_cast<double>(highest))
            throw Failure(Tr::tr("\"%1\" must be a number from 0 to %2.").arg(key, formatCount(highest)));
        return value.get<double>();
    }

    double requiredNumber(const char* key, std::int64_t highest)
    {
        if (const auto value = number(key, highest))
            return *value;
        throw Failure(Tr::tr("\"%1\" is missing.").arg(key));
    }

    std::optional<std::int64_t> count(const char* key)
    {
        const auto value = number(key, highestCount);
        return value ? std::optional(static_cast<std::int64_t>(*value)) : std::nullopt;
    }

    QString text(const char* key) { return textOf(take(key), key); }

    QDate date(const char* key)
    {
        const QString written = text(key);
        const QDate day = QDate::fromString(written, Qt::ISODate);
        if (!written.isEmpty() && !day.isValid())
            throw Failure(Tr::tr("\"%1\" must be a date such as 2026-12-01.").arg(key));
        return day;
    }

    JsonTree list(const char* key)
    {
        JsonTree value = take(key);
        if (!value.is_null() && !value.is_array())
            throw Failure(Tr::tr("\"%1\" must be a list in square brackets.").arg(key));
        return value;
    }

    void refuseTheRest() const
    {
        if (!m_unread.empty())
            throw Failure(Tr::tr("\"%1\" is not a known key.").arg(QString::fromStdString(m_unread.begin().key())));
    }

    static QString textOf(const JsonTree& value, const char* key)
    {
        if (!value.is_null() && !value.is_string())
            throw Failure(Tr::tr("\"%1\" must be text in quotes.").arg(key));
        return value.is_null() ? QString() : value.get<QString>().trimmed();
    }

private:
    JsonTree m_unread;
};

TokenPrices readTokenPrices(Fields& fields)
{
    return {.input = fields.requiredNumber("input", highestPrice),
            .output = fields.requiredNumber("output", highestPrice),
            .cacheRead = fields.number("cache_read", highestPrice),
            .cacheWrite = fields.number("cache_write", highestPrice),
            .cacheWrite1h = fields.number("cache_write_1h", highestPrice)};
}

std::vector<PriceTier> readTiers(const JsonTree& list)
{
    std::vector<PriceTier> tiers;
    for (const JsonTree& item : list) {
        Fields fields(item);
        tiers.push_back({static_cast<Tokens>(fields.requiredNumber("above", highestCount)), readTokenPrices(fields)});
        fields.refuseTheRest();
    }
    std::ranges::sort(tiers, {}, &PriceTier::above);
    return tiers;
}

std::optional<PeakHours> readPeak(const JsonTree& json)
{
    if (json.is_null())
        return {};
    Fields fields(json);
    PeakHours peak{.multiplier = fields.requiredNumber("multiplier", highestMultiplier)};
    for (const JsonTree& hour : fields.list("hours_utc")) {
        if (!hour.is_number_integer() || hour < 0 || hour > 23)
            throw Failure(Tr::tr("\"hours_utc\" must list whole hours from 0 to 23."));
        peak.hoursUtc.push_back(hour.get<int>());
    }
    const JsonTree weekdaysOnly = fields.take("weekdays_only");
    if (!weekdaysOnly.is_null() && !weekdaysOnly.is_boolean())
        throw Failure(Tr::tr("\"weekdays_only\" must be true or false."));
    peak.weekdaysOnly = weekdaysOnly == true;
    fields.refuseTheRest();
    return peak;
}

std::optional<Tokenizer> tokenizerNamed(const QString& key)
{
    if (key.isEmpty())
        return {};
    QStringList known;
    for (const Tokenizer tokenizer : allTokenizers) {
        if (key.toLower() == tokenizerKey(tokenizer))
            return tokenizer;
        known << tokenizerKey(tokenizer);
    }
    throw Failure(Tr::tr("\"tokenizer\" must be one of %1.").arg(joinList(known)));
}

PriceEntry readEntry(const JsonTree& json)
{
    Fields fields(json);
    PriceEntry entry{.model = fields.text("model"),
                     .from = fields.date("from"),
                     .prices = readTokenPrices(fields),
                     .tiers = readTiers(fields.list("tiers")),
                     .peak = readPeak(fields.take("peak")),
                     .vendor = fields.text("vendor"),
                     .fastMultiplier = fields.number("fast", highestMultiplier),
                     .regionalMultiplier = fields.number("regional", highestMultiplier),
                     .webSearch = fields.number("web_search", highestPrice),
                     .tokenizer = tokenizerNamed(fields.text("tokenizer")),
                     .contextWindow = fields.count("context_window"),
                     .smallestCachedPrefix = fields.count("smallest_cached_prefix"),
                     .cacheMinutes = fields.count("cache_minutes")};
    if (entry.model.isEmpty())
        throw Failure(Tr::tr("\"%1\" is missing.").arg("model"));
    for (const JsonTree& alias : fields.list("aliases"))
        entry.aliases << Fields::textOf(alias, "aliases");
    fields.refuseTheRest();
    return entry;
}

std::vector<PriceEntry> readEntries(const JsonTree& list)
{
    if (list.is_null())
        throw Failure(Tr::tr("\"%1\" is missing.").arg("prices"));
    std::vector<PriceEntry> entries;
    std::set<std::pair<QString, QDate>> seen;
    for (const JsonTree& item : list) {
        try {
            PriceEntry entry = readEntry(item);
            if (!seen.emplace(modelKey(entry.model), entry.from).second)
                throw Failure(Tr::tr("%1 already has a price for the same dates.").arg(entry.model));
            entries.push_back(std::move(entry));
        } catch (const Failure& failure) {
            throw Failure(Tr::tr("Entry %1: %2").arg(QString::number(entries.size() + 1), failure.message()));
        }
    }
    return entries;
}

template <typename T>
void putIfListed(JsonTree& json, const char* key, const std::optional<T>& value)
{
    if (value)
        json[key] = *value;
}

void putTokenPrices(JsonTree& json, const TokenPrices& prices)
{
    json["input"] = prices.input;
    json["output"] = prices.output;
    putIfListed(json, "cache_read", prices.cacheRead);
    putIfListed(json, "cache_write", prices.cacheWrite);
    putIfListed(json, "cache_write_1h", prices.cacheWrite1h);
}

JsonTree entryJson(const PriceEntry& entry)
{
    JsonTree json{{"model", entry.model}};
    if (!entry.vendor.isEmpty())
        json["vendor"] = entry.vendor;
    for (const QString& alias : entry.aliases)
        json["aliases"].push_back(alias);
    if (entry.from.isValid())
        json["from"] = entry.from.toString(Qt::ISODate);
    putTokenPrices(json, entry.prices);
    for (const PriceTier& tier : entry.tiers)
        putTokenPrices(json["tiers"].emplace_back(JsonTree{{"above", tier.above}}), tier.prices);
    if (const auto& peak = entry.peak)
        json["peak"] = {
            {"multiplier", peak->multiplier}, {"hours_utc", peak->hoursUtc}, {"weekdays_only", peak->weekdaysOnly}};
    putIfListed(json, "fast", entry.fastMultiplier);
    putIfListed(json, "regional", entry.regionalMultiplier);
    putIfListed(json, "web_search", entry.webSearch);
    if (entry.tokenizer)
        json["tokenizer"] = tokenizerKey(*entry.tokenizer);
    putIfListed(json, "context_window", entry.contextWindow);
    putIfListed(json, "smallest_cached_prefix", entry.smallestCachedPrefix);
    putIfListed(json, "cache_minutes", entry.cacheMinutes);
    return json;
}

} // namespace

PriceFile readPriceFile(const QString& path)
{
    Fields fields(readJsonFile(path, priceFormat));
    try {
        return {fields.date("date"), readEntries(fields.list("prices"))};
    } catch (const Failure& failure) {
        throw Failure(Tr::tr("Cannot use the prices in %1. %2").arg(QDir::toNativeSeparators(path), failure.message()));
    }
}

void writePriceFile(const QString& path, const std::vector<PriceEntry>& entries)
{
    JsonTree list = JsonTree::array();
    for (const PriceEntry& entry : entries)
        list.push_back(entryJson(entry));
    readEntries(list); // Throws now, rather than at every later start.
    QFileInfo(path).dir().mkpath(".");
    writeJsonFile(path, priceFormat, {{"prices", std::move(list)}});
}

QString savedPricesPath()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/tokenspot/prices.json";
}

const char* tokenizerKey(Tokenizer tokenizer)
{
    constexpr std::array keys{"claude-3", "claude-4.7", "o200k"};
    return keys[static_cast<std::size_t>(tokenizer)];
}

} // namespace tokenspot
