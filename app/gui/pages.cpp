#include "app/gui/pages.h"

#include "views/session/session_page.h"

namespace tokenspot {

std::vector<Page*> createPages()
{
    std::vector<Page*> pages;
    pages.push_back(new SessionPage);
    return pages;
}

} // namespace tokenspot
