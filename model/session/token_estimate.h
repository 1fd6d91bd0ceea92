#pragma once

#include <array>
#include <cstdint>

namespace tokenspot {

enum class Tokenizer : std::uint8_t {
    Claude3,  ///< Claude 3 to 4.6.
    Claude47, ///< Claude 4.7 and later.
    O200k,    ///< OpenAI's; it also stands in for the tokenizers of other vendors.
};

inline constexpr std::array allTokenizers{Tokenizer::Claude3, Tokenizer::Claude47, Tokenizer::O200k};

/// The estimated size of one text under each tokenizer.
struct TokenEstimate {
    std::array<std::int32_t, allTokenizers.size()> tokens{};

    static constexpr TokenEstimate uniform(std::int32_t size) { return {{size, size, size}}; }

    std::int32_t& operator[](Tokenizer tokenizer) { return tokens[static_cast<std::size_t>(tokenizer)]; }
    std::int32_t operator[](Tokenizer tokenizer) const { return tokens[static_cast<std::size_t>(tokenizer)]; }

    TokenEstimate& operator+=(const TokenEstimate& other)
    {
        for (const Tokenizer tokenizer : allTokenizers)
            (*this)[tokenizer] += other[tokenizer];
        return *this;
    }

    bool operator==(const TokenEstimate&) const = default;
};

} // namespace tokenspot
