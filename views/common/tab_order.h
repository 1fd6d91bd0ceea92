#pragma once

class QWidget;

namespace tokenspot {

/// Makes Tab follow the layouts below `window`. Qt's own order is that of creation, in which rows that were filled
/// in later come last.
void orderTabsByLayout(QWidget& window);

} // namespace tokenspot
