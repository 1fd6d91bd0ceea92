#pragma once

#include "model/skills/discovery.h"
#include "model/skills/skill.h"

namespace tokenspot {

/// Reads, measures, checks and reviews everything below the paths, in parallel. It runs nothing and writes nothing.
/// Trouble becomes a notice; nothing is thrown.
SkillLibrary loadSkills(const QStringList& paths, const Progress& progress = {});

/// The same for what the known clients would load for the user in `home`, working in `project` (which may be empty).
SkillLibrary loadInstalledSkills(const QString& home, const QString& project, const Progress& progress = {});

struct FoundLibrary {
    SkillLibraryPtr library;
    bool hasOpenedSkills = false;
};

/// The skills among the paths, which may also be transcripts, or where there are none the installed ones.
FoundLibrary findLibrary(QStringList paths, bool prefersInstalled, const QString& home, const QString& project,
                         const Progress& progress = {});

} // namespace tokenspot
