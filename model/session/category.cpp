#include "model/session/category.h"

#include "model/base/tr.h"

#include <numeric>

namespace tokenspot {

ByCategory& ByCategory::operator+=(const ByCategory& other)
{
    for (const Category category : allCategories)
        (*this)[category] += other[category];
    return *this;
}

std::int64_t ByCategory::sum() const
{
    return std::accumulate(values.begin(), values.end(), std::int64_t{0});
}

const char* categoryKey(Category category)
{
    static constexpr std::array keys{"system", "rules",   "skills",  "prompts",    "replies",
                                     "tools",  "harness", "summary", "unexplained"};
    return keys[static_cast<std::size_t>(category)];
}

QString categoryLabel(Category category)
{
    switch (category) {
    case Category::System: return Tr::tr("System and tools");
    case Category::Rules: return Tr::tr("Rule files");
    case Category::Skills: return Tr::tr("Skills and docs");
    case Category::Prompts: return Tr::tr("Prompts");
    case Category::Replies: return Tr::tr("Replies");
    case Category::Tools: return Tr::tr("Tool results");
    case Category::Harness: return Tr::tr("Harness");
    case Category::Summary: return Tr::tr("Summary");
    case Category::Unexplained: break;
    }
    return Tr::tr("Unexplained");
}

} // namespace tokenspot
