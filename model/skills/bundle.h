#pragma once

#include "model/skills/discovery.h"
#include "model/skills/frontmatter.h"
#include "model/skills/markdown.h"
#include "model/skills/skill.h"

namespace tokenspot {

enum class FileContent : std::uint8_t { Document, Script, Data, Licence, Media, Binary, Link, Unread };

/// A file with its text, for as long as its skill is being checked.
struct OpenFile {
    QString path;
    QString name; ///< Within the folder.
    FileContent content = FileContent::Unread;
    qint64 bytes = 0;
    QString text;
    Markdown markdown; ///< Of a document.
    TokenEstimate size;
};

/// What the checks and the review work on.
struct OpenSkill {
    FoundFolder folder;
    Frontmatter frontmatter;
    OpenFile main; ///< Its Markdown is the body.
    std::vector<OpenFile> files;
};

/// Reads a folder's files. Symbolic links are listed and never read.
std::vector<OpenFile> openFiles(const FoundFolder& folder, std::vector<Notice>& notices);

/// Throws Failure where SKILL.md itself cannot be read.
OpenSkill openSkill(const FoundSkill& found, std::vector<Notice>& notices);

} // namespace tokenspot
