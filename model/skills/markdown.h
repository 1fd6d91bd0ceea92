#pragma once

#include "model/session/token_estimate.h"

#include <QString>

#include <vector>

namespace tokenspot {

struct MarkdownSpan {
    enum class Kind : std::uint8_t {
        Code,
        Command, ///< !`command`, which the client runs before the model sees the text.
        Link,    ///< Its text is the target.
    };

    Kind kind = Kind::Code;
    QString text;
    int line = 0;
};

struct MarkdownBlock {
    enum class Kind : std::uint8_t { Heading, Prose, Fence };

    Kind kind = Kind::Prose;
    int line = 0; ///< Of its first and last text, so without a fence's markers.
    int lastLine = 0;
    int level = 0;      ///< Of a heading.
    int listDepth = 0;  ///< 0 outside lists.
    int itemNumber = 0; ///< From 1, where it opens an item of a numbered list.
    int heading = -1;   ///< The index of the last heading before it.
    int tableHead = -1; ///< Of a table's row: the index of its first row.
    QString language;   ///< Of a fence, in lower case.
    QString text;       ///< Without markup, except the backticks of code spans. A table's row is one block.
    std::vector<MarkdownSpan> spans;

    bool isHeading() const { return kind == Kind::Heading; }
    bool isProse() const { return kind == Kind::Prose; }
    bool isFence() const { return kind == Kind::Fence; }
};

/// A text as a flat list of blocks, so that checks can tell what it says from what it only shows.
class Markdown {
public:
    Markdown() = default;
    /// Throws Failure past a limit.
    explicit Markdown(const QString& text, int firstLine = 1);

    const std::vector<MarkdownBlock>& blocks() const { return m_blocks; }
    int firstLine() const { return m_firstLine; }
    /// One past the last line.
    int endLine() const { return m_firstLine + static_cast<int>(m_lineStarts.size()); }

    /// The size of the lines from `line` up to, but without, `limit`.
    TokenEstimate sizeOf(int line, int limit) const;
    TokenEstimate size() const { return sizeOf(firstLine(), endLine()); }

    /// The line at which the section of a heading ends, with its subsections.
    int endOfSection(std::size_t heading) const;
    QString headingAbove(std::size_t block) const;
    /// What introduces a block: its heading, and the prose just before it.
    QString leadIn(std::size_t block) const;

private:
    QByteArray m_utf8;
    int m_firstLine = 1;
    std::vector<qsizetype> m_lineStarts;
    std::vector<MarkdownBlock> m_blocks;
};

} // namespace tokenspot
