#pragma once

#include "model/base/notice.h"

#include <vector>

namespace tokenspot {

/// "file:line: message" for a terminal. A history repeats one notice for hundreds of files, which would bury the others
/// and the table, so past ten that differ only in their numbers, the rest are counted.
QString noticeLines(const std::vector<Notice>& notices);

} // namespace tokenspot
