#include "model/import/common/text_meter.h"

#include "model/base/hash.h"
#include "model/pricing/estimator.h"

namespace tokenspot {

Payload TextMeter::measure(Payload payload, std::string_view text)
{
    payload.hash = hashOf(text);
    payload.estimate += estimateTokens(text);
    payload.bytes = static_cast<std::int32_t>(text.size());
    payload.locator = m_locator;
    if (payload.hash == m_wanted)
        m_found = text;
    return payload;
}

Payload TextMeter::guess(Payload payload, std::int32_t tokens) const
{
    payload.estimate = TokenEstimate::uniform(tokens);
    payload.locator = m_locator;
    return payload;
}

const QString& TextMeter::shared(std::string_view name)
{
    const auto [entry, isNew] = m_names.try_emplace(hashOf(name));
    if (isNew)
        entry->second = QString::fromUtf8(QByteArrayView(name));
    return entry->second;
}

} // namespace tokenspot
