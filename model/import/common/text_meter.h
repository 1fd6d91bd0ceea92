#pragma once

#include "model/session/payload.h"

#include <QHash>
#include <QSet>

#include <optional>
#include <string>

namespace tokenspot {

/// Turns text into payloads while it streams by. The text is dropped, unless it is the one being looked for.
class TextMeter {
public:
    TextMeter() = default;
    explicit TextMeter(Hash wanted) : m_wanted(wanted) {}

    /// The record that the following texts come from.
    void moveTo(const Locator& locator) { m_locator = locator; }
    const Locator& locator() const { return m_locator; }

    /// Fills in the hash, sizes and locator of `payload`.
    Payload measure(Payload payload, std::string_view text);

    /// The same for text that was sent but not recorded, and whose size is a guess.
    Payload guess(Payload payload, std::int32_t tokens) const;

    /// One shared copy of a name that recurs, such as a tool's or a model's.
    QString shared(std::string_view name);
    QString shared(const QString& name) { return *m_texts.insert(name); }

    bool wants(Hash hash) const { return hash == m_wanted; }
    /// Takes the wanted text from a caller that measured it in parts.
    void keep(std::string text) { m_found = std::move(text); }
    const std::optional<std::string>& found() const { return m_found; }

private:
    Locator m_locator;
    Hash m_wanted = 0;
    std::optional<std::string> m_found;
    QHash<Hash, QString> m_names;
    QSet<QString> m_texts;
};

} // namespace tokenspot
