#include "model/skills/markdown.h"

#include "model/base/failure.h"
#include "model/base/tr.h"
#include "model/pricing/estimator.h"
#include "model/skills/limits.h"

#include <md4c.h>

#include <algorithm>
#include <functional>
#include <span>

namespace tokenspot {
namespace {

QString attributeText(const MD_ATTRIBUTE& attribute)
{
    return QString::fromUtf8(attribute.text, attribute.size);
}

/// Gathers md4c's events. md4c knows no line numbers, but its text points into the source.
class BlockCollector {
public:
    BlockCollector(const QByteArray& source, std::span<const qsizetype> lineStarts, int firstLine)
        : m_source(source), m_lineStarts(lineStarts), m_firstLine(firstLine)
    {
    }

    std::vector<MarkdownBlock> collect() &&
    {
        MD_PARSER parser{};
        // Skills wrap ordinary Markdown in XML tags and indent it freely; the model reads all of it as text.
        parser.flags = MD_FLAG_TABLES | MD_FLAG_NOHTML | MD_FLAG_NOINDENTEDCODEBLOCKS;
        parser.enter_block = forward<&BlockCollector::enterBlock>;
        parser.leave_block = forward<&BlockCollector::leaveBlock>;
        parser.enter_span = forward<&BlockCollector::enterSpan>;
        parser.leave_span = forward<&BlockCollector::leaveSpan>;
        parser.text = [](MD_TEXTTYPE, const MD_CHAR* text, MD_SIZE size, void* self) {
            static_cast<BlockCollector*>(self)->addText(text, size);
            return 0;
        };
        // md4c takes quadratic time over the links of a paragraph, and pads every row to its table's width.
        if (m_source.count("](") > skill_limits::linksPerFile ||
            md_parse(m_source.constData(), static_cast<MD_SIZE>(m_source.size()), &parser, this) != 0)
            throw Failure(Tr::tr("This file was not read: it is past the limit of %L1 links or %L2 table cells.")
                              .arg(skill_limits::linksPerFile)
                              .arg(skill_limits::tableCellsPerFile));
        return std::move(m_blocks);
    }

private:
    template <auto Handler, typename Type>
    static int forward(Type type, void* detail, void* self)
    {
        auto* collector = static_cast<BlockCollector*>(self);
        (collector->*Handler)(type, detail);
        return collector->m_cells > skill_limits::tableCellsPerFile ? -1 : 0;
    }

    void enterBlock(MD_BLOCKTYPE type, const void* detail)
    {
        if (type == MD_BLOCK_TD || type == MD_BLOCK_TH)
            return;
        flush();
        if (type == MD_BLOCK_H) {
            m_block.kind = MarkdownBlock::Kind::Heading;
            m_block.level = static_cast<int>(static_cast<const MD_BLOCK_H_DETAIL*>(detail)->level);
        } else if (type == MD_BLOCK_CODE) {
            m_block.kind = MarkdownBlock::Kind::Fence;
            m_block.language = attributeText(static_cast<const MD_BLOCK_CODE_DETAIL*>(detail)->lang).toLower();
        } else if (type == MD_BLOCK_OL) {
            m_nextNumbers.push_back(
                std::max(1, static_cast<int>(static_cast<const MD_BLOCK_OL_DETAIL*>(detail)->start)));
        } else if (type == MD_BLOCK_TABLE) {
            m_tableHead = static_cast<int>(m_blocks.size());
        } else if (type == MD_BLOCK_TR) {
            m_block.tableHead = m_tableHead;
        } else if (type == MD_BLOCK_UL) {
            m_nextNumbers.push_back(0);
        } else if (type == MD_BLOCK_LI) {
            m_itemNumber = m_nextNumbers.back() > 0 ? m_nextNumbers.back()++ : 0;
        }
    }

    void leaveBlock(MD_BLOCKTYPE type, const void*)
    {
        if (type == MD_BLOCK_TD || type == MD_BLOCK_TH) {
            m_text += " | ";
            ++m_cells;
            return;
        }
        flush();
        if (type == MD_BLOCK_OL || type == MD_BLOCK_UL)
            m_nextNumbers.pop_back();
    }

    void enterSpan(MD_SPANTYPE type, const void*)
    {
        if (type != MD_SPAN_CODE)
            return;
        m_spanIsCommand = m_text == "!" || m_text.ends_with(" !") || m_text.ends_with("\t!");
        m_text += '`';
        m_spanStart = m_text.size();
    }

    void leaveSpan(MD_SPANTYPE type, const void* detail)
    {
        using Kind = MarkdownSpan::Kind;
        if (type == MD_SPAN_CODE) {
            m_block.spans.push_back({m_spanIsCommand ? Kind::Command : Kind::Code,
                                     QString::fromStdString(m_text.substr(m_spanStart)), m_block.lastLine});
            m_text += '`';
        } else if (type == MD_SPAN_A) {
            m_block.spans.push_back(
                {Kind::Link, attributeText(static_cast<const MD_SPAN_A_DETAIL*>(detail)->href), m_block.lastLine});
        } else if (type == MD_SPAN_IMG) {
            m_block.spans.push_back(
                {Kind::Link, attributeText(static_cast<const MD_SPAN_IMG_DETAIL*>(detail)->src), m_block.lastLine});
        }
    }

    void addText(const char* text, std::size_t size)
    {
        // Line breaks and indentation come from md4c's own strings.
        if (std::less_equal()(m_source.constBegin(), text) && std::less()(text, m_source.constEnd())) {
            const auto next = std::ranges::upper_bound(m_lineStarts, text - m_source.constData());
            m_block.lastLine = m_firstLine + static_cast<int>(next - m_lineStarts.begin()) - 1;
            if (m_block.line == 0)
                m_block.line = m_block.lastLine;
        }
        if (size == 1 && *text == '\n' && !m_block.isFence())
            m_text += ' ';
        else
            m_text.append(text, size);
    }

    void flush()
    {
        if (m_block.line > 0) {
            m_block.text = QString::fromStdString(m_text);
            m_block.listDepth = static_cast<int>(m_nextNumbers.size());
            m_block.itemNumber = std::exchange(m_itemNumber, 0);
            m_block.heading = m_heading;
            if (m_block.isHeading())
                m_heading = static_cast<int>(m_blocks.size());
            m_blocks.push_back(std::move(m_block));
        }
        m_block = {};
        m_text.clear();
    }

    const QByteArray& m_source;
    std::span<const qsizetype> m_lineStarts;
    int m_firstLine;
    std::vector<MarkdownBlock> m_blocks;
    MarkdownBlock m_block;
    std::string m_text;
    std::vector<int> m_nextNumbers; ///< For each open list; 0 for bullets.
    int m_itemNumber = 0;
    int m_heading = -1;
    int m_tableHead = -1;
    int m_cells = 0;
    std::size_t m_spanStart = 0;
    bool m_spanIsCommand = false;
};

} // namespace

Markdown::Markdown(const QString& text, int firstLine) : m_utf8(text.toUtf8()), m_firstLine(firstLine)
{
    for (qsizetype start = 0; start < m_utf8.size();) {
        m_lineStarts.push_back(start);
        const qsizetype end = m_utf8.indexOf('\n', start);
        start = end < 0 ? m_utf8.size() : end + 1;
    }
    m_blocks = BlockCollector(m_utf8, m_lineStarts, firstLine).collect();
}

TokenEstimate Markdown::sizeOf(int line, int limit) const
{
    const auto offsetOf = [this](int at) {
        return at >= endLine() ? m_utf8.size() : m_lineStarts[std::max(at - m_firstLine, 0)];
    };
    return estimateTokens({m_utf8.constData() + offsetOf(line), m_utf8.constData() + offsetOf(std::max(line, limit))});
}

int Markdown::endOfSection(std::size_t heading) const
{
    for (std::size_t at = heading + 1; at < m_blocks.size(); ++at) {
        if (m_blocks[at].isHeading() && m_blocks[at].level <= m_blocks[heading].level)
            return m_blocks[at].line;
    }
    return endLine();
}

QString Markdown::headingAbove(std::size_t block) const
{
    const int heading = m_blocks[block].heading;
    return heading < 0 ? QString() : m_blocks[heading].text.left(200);
}

QString Markdown::leadIn(std::size_t block) const
{
    const bool followsProse = block > 0 && m_blocks[block - 1].isProse();
    return headingAbove(block) + '\n' + (followsProse ? m_blocks[block - 1].text.right(200) : QString());
}

} // namespace tokenspot
