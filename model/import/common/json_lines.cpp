#include "model/import/common/json_lines.h"

#include "model/base/failure.h"
#include "model/base/hash.h"
#include "model/base/numbers.h"
#include "model/base/tr.h"
#include "model/import/common/naming.h"

namespace tokenspot {
namespace {

constexpr std::size_t maxLineNotices = 20;

/// Also drops the byte-order mark that joining two saved files leaves in the middle.
std::string_view withoutIndent(std::string_view line)
{
    line.remove_prefix(line.starts_with("\xEF\xBB\xBF") ? 3 : 0);
    line.remove_prefix(std::min(line.find_first_not_of(" \t\r"), line.size()));
    return line;
}

Hash fingerprint(std::string_view line)
{
    return hashOf(line.substr(0, 256));
}

} // namespace

JsonLines::JsonLines(QString path, LinePosition start, LineReader::Limits limits)
    : m_path(std::move(path)), m_limits(limits), m_position(start)
{
}

void JsonLines::read(const RecordVisitor& visit, const std::stop_token& stop)
{
    LineReader lines(openText(m_path, m_position.byteOffset), m_position, m_limits);
    JsonParser parser;
    m_unfinished.reset();

    for (bool goOn = true; goOn && !stop.stop_requested(); m_position = lines.position()) {
        const std::optional<Line> line = lines.next();
        if (!line)
            return;
        if (line->isTooLong)
            skip(*line, Tr::tr("It is longer than the limit of %1.").arg(formatBytes(qint64(m_limits.lineBytes))));
        const std::string_view text = withoutIndent(line->text);
        if (text.empty())
            continue;

        // Not told from the record itself: GCC 12 drops the earlier value of what a throwing call is assigned to.
        bool isJson = false;
        try {
            const Json record = parser.parsePadded(text);
            isJson = true;
            if (!record.isObject())
                throw Failure(Tr::tr("It is not a JSON object."));
            goOn = visit(record, line->position);
        } catch (const Failure& failure) {
            if (!isJson && !line->isTerminated) {
                m_unfinished = {Tr::tr("The last line is unfinished and was left out."), m_path, line->position.number};
                return;
            }
            skip(*line, failure.message());
        }
        m_lastLine = line->position;
        m_lastLineHash = fingerprint(line->text);
    }
}

bool JsonLines::wasReplaced() const
{
    if (m_lastLineHash == 0)
        return false;
    LineReader lines(openText(m_path, m_lastLine.byteOffset), m_lastLine, m_limits);
    const std::optional<Line> line = lines.next();
    return !line || fingerprint(line->text) != m_lastLineHash;
}

void JsonLines::skipUnknownType(std::string_view type)
{
    if (type.empty())
        throw Failure(Tr::tr("It does not say what type of record it is."));
    if (m_firstLineOfUnknown.size() < maxLineNotices)
        m_firstLineOfUnknown.try_emplace(firstWords(type), m_position.number);
}

std::vector<Notice> JsonLines::notices() const
{
    std::vector<Notice> notices = m_skipped;
    if (const qsizetype more = m_skippedCount - std::ssize(m_skipped); more > 0)
        notices.push_back({Tr::tr("Skipped %n more damaged line(s).", nullptr, more), m_path});
    for (const auto& [type, line] : m_firstLineOfUnknown)
        notices.push_back({Tr::tr("Records of the unknown type “%1” were skipped.").arg(type), m_path, line});
    if (m_unfinished)
        notices.push_back(*m_unfinished);
    return notices;
}

void JsonLines::skip(const Line& line, const QString& cause)
{
    if (++m_skippedCount > m_limits.damagedLines)
        throw Failure(Tr::tr("Reading stopped at line %1, past the limit of %2 damaged lines.")
                          .arg(formatCount(line.position.number), formatCount(m_limits.damagedLines)));
    if (m_skipped.size() < maxLineNotices)
        m_skipped.push_back({Tr::tr("This line was skipped. %1").arg(cause), m_path, line.position.number});
}

void peekRecords(const QString& path, const std::function<bool(Json record)>& visit)
{
    constexpr int maxLines = 200;
    LineReader lines(openText(path), {}, {.chunkBytes = 8 << 10});
    JsonParser parser;
    for (auto line = lines.next(); line && line->position.number <= maxLines; line = lines.next()) {
        const std::string_view text = withoutIndent(line->text);
        try {
            if (text.starts_with('{') && !visit(parser.parsePadded(text)))
                return;
        } catch (const Failure&) {
            continue; // The full read reports it.
        }
    }
}

} // namespace tokenspot
