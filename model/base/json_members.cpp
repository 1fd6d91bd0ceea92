#include "model/base/json_members.h"

#include "model/base/failure.h"
#include "model/base/joining.h"
#include "model/base/numbers.h"
#include "model/base/tr.h"

namespace tokenspot {
namespace {

[[noreturn]] void refuseAsMissing(const char* key)
{
    throw Failure(Tr::tr("\"%1\" is missing.").arg(key));
}

template <typename T>
T required(const std::optional<T>& value, const char* key)
{
    if (!value)
        refuseAsMissing(key);
    return *value;
}

QString memberText(const JsonTree& value, const char* key)
{
    if (!value.is_null() && !value.is_string())
        throw Failure(Tr::tr("\"%1\" must be text in quotes.").arg(key));
    return value.is_null() ? QString() : value.get<QString>().trimmed();
}

} // namespace

JsonMembers::JsonMembers(const JsonTree& object) : m_object(object)
{
    if (!object.is_object())
        throw Failure(Tr::tr("Expected an object in braces."));
}

const JsonTree& JsonMembers::take(const char* key, Presence presence)
{
    static const JsonTree missing;
    m_taken.insert(key);
    const auto found = m_object.find(key);
    const JsonTree& value = found == m_object.end() ? missing : *found;
    if (value.is_null() && presence == Presence::Required)
        refuseAsMissing(key);
    return value;
}

std::optional<double> JsonMembers::number(const char* key, std::int64_t least, std::int64_t most)
{
    const JsonTree& value = take(key);
    if (value.is_null())
        return {};
    if (!value.is_number() || value.get<double>() < static_cast<double>(least) ||
        value.get<double>() > static_cast<double>(most))
        throw Failure(Tr::tr("\"%1\" must be a number from %2 to %3.").arg(key, formatCount(least), formatCount(most)));
    return value.get<double>();
}

double JsonMembers::requiredNumber(const char* key, std::int64_t least, std::int64_t most)
{
    return required(number(key, least, most), key);
}

std::optional<std::int64_t> JsonMembers::count(const char* key, std::int64_t least, std::int64_t most)
{
    const std::optional<double> value = number(key, least, most);
    return value ? std::optional<std::int64_t>(std::llround(*value)) : std::nullopt;
}

std::int64_t JsonMembers::requiredCount(const char* key, std::int64_t least, std::int64_t most)
{
    return required(count(key, least, most), key);
}

QString JsonMembers::text(const char* key, Presence presence)
{
    QString value = memberText(take(key), key);
    if (value.isEmpty() && presence == Presence::Required)
        refuseAsMissing(key);
    return value;
}

QStringList JsonMembers::texts(const char* key)
{
    QStringList values;
    for (const JsonTree& item : list(key))
        values << memberText(item, key);
    return values;
}

QDate JsonMembers::date(const char* key)
{
    const QString written = text(key);
    const QDate day = QDate::fromString(written, Qt::ISODate);
    if (!written.isEmpty() && !day.isValid())
        throw Failure(Tr::tr("\"%1\" must be a date such as 2026-12-01.").arg(key));
    return day;
}

bool JsonMembers::flag(const char* key)
{
    const JsonTree& value = take(key);
    if (!value.is_null() && !value.is_boolean())
        throw Failure(Tr::tr("\"%1\" must be true or false.").arg(key));
    return value == true;
}

const JsonTree& JsonMembers::list(const char* key, Presence presence)
{
    const JsonTree& value = take(key, presence);
    if (!value.is_null() && !value.is_array())
        throw Failure(Tr::tr("\"%1\" must be a list in square brackets.").arg(key));
    return value;
}

std::optional<std::size_t> JsonMembers::choice(const char* key, std::span<const char* const> choices)
{
    const QStringList names(choices.begin(), choices.end());
    const QString value = text(key).toLower();
    if (value.isEmpty())
        return {};
    if (!names.contains(value))
        throw Failure(Tr::tr("\"%1\" must be one of: %2.").arg(key, joinList(names)));
    return names.indexOf(value);
}

std::size_t JsonMembers::requiredChoice(const char* key, std::span<const char* const> choices)
{
    return required(choice(key, choices), key);
}

void JsonMembers::refuseOthers() const
{
    for (const auto& member : m_object.items()) {
        if (!m_taken.contains(member.key()))
            throw Failure(Tr::tr("\"%1\" is not a known key.").arg(QString::fromStdString(member.key())));
    }
}

} // namespace tokenspot
