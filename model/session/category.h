#pragma once

#include <QString>

#include <array>
#include <cstdint>

namespace tokenspot {

/// In the order in which charts stack them.
enum class Category : std::uint8_t { System, Rules, Skills, Prompts, Replies, Tools, Harness, Summary, Unexplained };

inline constexpr std::array allCategories{Category::System,  Category::Rules,   Category::Skills,
                                          Category::Prompts, Category::Replies, Category::Tools,
                                          Category::Harness, Category::Summary, Category::Unexplained};

/// Tokens or money, for each category.
struct ByCategory {
    std::array<std::int64_t, allCategories.size()> values{};

    std::int64_t& operator[](Category category) { return values[static_cast<std::size_t>(category)]; }
    std::int64_t operator[](Category category) const { return values[static_cast<std::size_t>(category)]; }
    ByCategory& operator+=(const ByCategory& other);
    std::int64_t sum() const;
    bool operator==(const ByCategory&) const = default;
};

/// The stable name in JSON and CSV.
const char* categoryKey(Category category);
QString categoryLabel(Category category);

} // namespace tokenspot
