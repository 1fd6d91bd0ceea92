#pragma once

#include <vector>

namespace tokenspot {

class Page;

/// One of each page, in the order of their tabs. The caller takes ownership.
std::vector<Page*> createPages();

} // namespace tokenspot
