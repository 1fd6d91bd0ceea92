#pragma once

#include "model/ledger/breakdown.h"
#include "model/skills/survey.h"

namespace tokenspot {

enum class SkillLevel : std::uint8_t { All, Listing, Body, References };

/// The sizes of a survey, for a treemap. A leaf's `payload` is an index into `rows`.
struct SkillTiles {
    BreakdownPtr breakdown;
    IndexedVector<int, PayloadId> rows; ///< Of the survey's skills; -1 for a rule file.

    /// The one skill that all of a node belongs to, or -1.
    int rowOf(NodeId node) const;
    /// The largest node that holds only this skill; none where it has no tile.
    NodeId nodeOf(int row) const;
};

SkillTiles tileSkills(const SkillSurvey& survey, SkillLevel level);

/// A file of a skill, whether on disk or only in transcripts.
struct SkillFileRow {
    QString path; ///< Within the skill's folder.
    QString file; ///< Empty where it is not on disk.
    FileRole role = FileRole::Reference;
    Tokens tokens = 0;
    RecordedCost use;
};

std::vector<SkillFileRow> filesOf(const SkillRow& row, Tokenizer tokenizer);

/// The references of one top-level folder, such as one language's.
struct ReferenceFolder {
    QString name;
    int files = 0;
    Tokens tokens = 0;
};

/// The largest first.
std::vector<ReferenceFolder> referenceFoldersOf(const SkillRow& row, Tokenizer tokenizer);

} // namespace tokenspot
