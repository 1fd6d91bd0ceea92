#pragma once

#include "model/base/fact.h"
#include "views/common/theme.h"

#include <QWidget>

#include <vector>

class QGridLayout;

namespace tokenspot {

/// A page's headline: large figures in a row, each above its label.
class FigureRow : public QWidget {
    Q_OBJECT

public:
    explicit FigureRow(TextStyle style = TextStyle::Figure);

    void setFacts(const std::vector<Fact>& facts);

private:
    QGridLayout* m_grid;
    TextStyle m_style;
};

/// Small figures in a column, each to the right of its label.
class FactList : public QWidget {
    Q_OBJECT

public:
    FactList();

    void setFacts(const std::vector<Fact>& facts);

private:
    QGridLayout* m_grid;
};

} // namespace tokenspot
