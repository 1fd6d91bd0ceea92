#pragma once

#include "model/base/notice.h"
#include "model/import/common/json.h"
#include "model/import/common/line_reader.h"

#include <functional>
#include <map>
#include <stop_token>

namespace tokenspot {

/// Called for each record; returns whether to go on. A Failure that it throws costs that line only.
using RecordVisitor = std::function<bool(Json record, LinePosition position)>;

/// A file with one JSON object a line, which can be read on from where the last read stopped.
class JsonLines {
public:
    explicit JsonLines(QString path, LinePosition start = {}, LineReader::Limits limits = {});

    /// Visits the records that are new. Throws Failure where the file cannot be read.
    void read(const RecordVisitor& visit, const std::stop_token& stop = {});

    /// Whether the file no longer continues what was read.
    bool wasReplaced() const;

    /// For the visitor, where it does not know a record. Throws Failure where `type` is empty.
    void skipUnknownType(std::string_view type);

    /// One for each skipped line and unknown type, up to a limit.
    std::vector<Notice> notices() const;

private:
    void skip(const Line& line, const QString& cause);

    QString m_path;
    LineReader::Limits m_limits;
    LinePosition m_position;
    LinePosition m_lastLine;
    Hash m_lastLineHash = 0;
    std::vector<Notice> m_skipped;
    std::int64_t m_skippedCount = 0;
    std::map<QString, std::int32_t> m_firstLineOfUnknown;
    std::optional<Notice> m_unfinished;
};

/// Visits the records among a file's first lines, in order to recognise it. Damage is passed over.
void peekRecords(const QString& path, const std::function<bool(Json record)>& visit);

} // namespace tokenspot
