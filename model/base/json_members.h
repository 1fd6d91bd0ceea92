#pragma once

#include "model/base/json_file.h"

#include <QDate>

#include <optional>
#include <set>
#include <span>

namespace tokenspot {

/// Reads an object of a file that people edit by hand. Whatever is not understood throws a Failure that names its key.
class JsonMembers {
public:
    enum class Presence : std::uint8_t { Optional, Required };

    /// `object` must outlive this.
    explicit JsonMembers(const JsonTree& object);

    /// Null where the key is missing.
    const JsonTree& take(const char* key, Presence presence = Presence::Optional);

    std::optional<double> number(const char* key, std::int64_t least, std::int64_t most);
    double requiredNumber(const char* key, std::int64_t least, std::int64_t most);
    std::optional<std::int64_t> count(const char* key, std::int64_t least, std::int64_t most);
    std::int64_t requiredCount(const char* key, std::int64_t least, std::int64_t most);
    /// Trimmed. Where it is required, it is not empty.
    QString text(const char* key, Presence presence = Presence::Optional);
    QStringList texts(const char* key);
    QDate date(const char* key);
    bool flag(const char* key);
    const JsonTree& list(const char* key, Presence presence = Presence::Optional);
    /// The position of the value among `choices`, in any letter case.
    std::optional<std::size_t> choice(const char* key, std::span<const char* const> choices);
    std::size_t requiredChoice(const char* key, std::span<const char* const> choices);

    /// A misspelt key would otherwise fall back to its default in silence.
    void refuseOthers() const;

private:
    const JsonTree& m_object;
    std::set<std::string> m_taken;
};

} // namespace tokenspot
