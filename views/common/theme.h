#pragma once

#include "model/session/category.h"

#include <QColor>
#include <QFont>

namespace tokenspot {

/// What a piece of text means, and so its colour. Red is for waste alone.
enum class Tone : std::uint8_t { Normal, Muted, Accent, Saving, Caution, Waste };

enum class TextStyle : std::uint8_t { Body, Small, SmallStrong, Strong, Heading, Title, Figure, Code };

/// The colours of light or dark. Read them while painting and keep none: the theme can change at any time.
struct Theme {
    bool dark = false;
    QColor window;  ///< Behind the cards.
    QColor surface; ///< Of a card.
    QColor inset;   ///< Of a box within a card.
    QColor border;
    QColor text;
    QColor muted;
    QColor accent;
    QColor saving;
    QColor caution;
    QColor waste;
    std::array<QColor, allCategories.size()> categories;

    QColor color(Tone tone) const;
    QColor color(Category category) const { return categories[static_cast<std::size_t>(category)]; }
    /// For series that are not categories, such as models or projects. The colours repeat after eight.
    QColor seriesColor(std::size_t index) const;
    /// A wash of `color` over a card, on which text stays readable.
    QColor soft(const QColor& color, float strength = 0.14F) const;
};

/// The theme that matches the application's palette.
const Theme& theme();

enum class ThemeChoice : std::uint8_t { System, Light, Dark };

/// Sets the application's style, font and palette.
void applyTheme(ThemeChoice choice);

QFont fontFor(TextStyle style);

/// Near-black or white, whichever reads better on `background`.
QColor inkOn(const QColor& background);

/// The space between cards, in pixels.
inline constexpr int cardGap = 12;

} // namespace tokenspot
