#pragma once

#include <QStringList>

#include <algorithm>
#include <vector>

/// Text for a terminal.
namespace tokenspot {

/// One line without control characters, so that a transcript cannot move the cursor or reorder what is shown.
QString printable(const QString& text);

/// In terminal cells: two for a Chinese character, none for a combining mark.
int displayWidth(const QString& text);

/// With an ellipsis where it is wider than so many cells. 0 for no limit.
QString cutTo(const QString& text, int width);

/// Printable lines of at most 100 cells, each indented and ended.
QString paragraph(const QString& text, int indent = 0);

/// "and 3 more" as a line, where a list of `size` items was cut to `shown`. Otherwise empty.
QString remainderLine(std::size_t size, std::size_t shown);

class TextTable {
public:
    enum class Align { Left, Right };

    struct Column {
        QString heading;
        Align align = Align::Left;
        int widest = 0; ///< Longer cells are cut. 0 for no limit.
    };

    explicit TextTable(std::vector<Column> columns);

    /// Cells are made printable.
    void addRow(const QStringList& cells);
    QString toString() const;

private:
    std::vector<Column> m_columns;
    std::vector<QStringList> m_rows;
};

} // namespace tokenspot
