#pragma once

#include "model/compare/comparison.h"

namespace tokenspot {

struct DiffLine {
    enum class Kind : std::uint8_t { Context, Removed, Added, Gap };

    Kind kind = Kind::Context;
    QString text; ///< Of a gap: how many lines it stands for.

    bool operator==(const DiffLine&) const = default;
};

inline constexpr int mostDiffLines = 10'000;

/// The lines that differ, each change with a line of context. Empty where only the line ends differ.
/// Throws Failure where a text has more than mostDiffLines lines.
std::vector<DiffLine> diffLines(const QString& a, const QString& b);

/// Reads both texts from their transcripts; a side without the payload counts as empty.
/// Throws Failure, with the reason, where there is no diff to show.
std::vector<DiffLine> diffPayloads(const Comparison& comparison, const Difference& difference);

/// What a line begins with, as in a unified diff.
QString diffMark(DiffLine::Kind kind);
QString diffText(const std::vector<DiffLine>& lines);

} // namespace tokenspot
