#pragma once

#include "model/base/fact.h"
#include "model/ledger/breakdown.h"
#include "model/ledger/timeline.h"

#include <variant>

namespace tokenspot {

/// How a figure is known.
enum class Basis : std::uint8_t { Reported, Estimated, Projected };

inline constexpr std::array allBases{Basis::Reported, Basis::Estimated, Basis::Projected};

QString basisLabel(Basis basis);
/// A sentence for a reader who has never used Tokenspot.
QString basisMeaning(Basis basis);

/// An analysis, ready to be handed to somebody else. Every string is plain text; the renderers escape it.
struct Document {
    struct Figure {
        Fact fact;
        Basis basis = Basis::Reported;
        QString source;
    };

    struct Column {
        QString heading;
        std::optional<Basis> basis; ///< Of a column of figures.
    };

    struct Table {
        std::vector<Column> columns;
        std::vector<QStringList> rows;
    };

    struct Chart {
        QString title;
        std::variant<TimelinePtr, BreakdownPtr> data; ///< The timelines of a section share one scale.
    };

    /// Its parts are shown in this order, and the empty ones are left out.
    struct Section {
        QString heading;
        QStringList sentences;
        std::vector<Figure> figures;
        std::vector<Chart> charts;
        Table table;
        QString source; ///< Of the sentences, the charts and the table.

        void addFigures(const std::vector<Fact>& facts, Basis basis, const QString& figureSource);
        /// Keeps the first rows of a long table, and says so.
        void shortenTable(std::size_t mostRows);
        bool isEmpty() const { return sentences.isEmpty() && figures.empty() && charts.empty() && table.rows.empty(); }
    };

    QString title;
    QString subtitle;
    std::vector<Section> sections;
};

/// "Made with Tokenspot 1.0.0."
QString documentColophon();

} // namespace tokenspot
