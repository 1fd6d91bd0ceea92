#pragma once

#include "model/session/token_estimate.h"

#include <string>

namespace tokenspot {

/// A message's or a result's content as one text, in which a line stands for each image or document.
class Content {
public:
    /// The first text is not copied, so it must outlive this object.
    void append(std::string_view text);
    void appendImage(std::string_view base64);
    void appendDocument(std::string_view base64);

    std::string_view text() const { return m_joined.empty() ? m_only : m_joined; }
    TokenEstimate media() const { return m_media; }

private:
    void appendStandIn(const std::string& description, std::string_view base64);

    std::string_view m_only; // Into the record while there is one part, which saves copying most results.
    std::string m_joined;
    TokenEstimate m_media;
};

} // namespace tokenspot
