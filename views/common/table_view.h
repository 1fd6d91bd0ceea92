#pragma once

#include <QTreeView>

class QLineEdit;

namespace tokenspot {

/// The view of every table and tree. Left-aligned columns share the width that the figures leave. Rows can be
/// copied, and actions added with addAction() join the context menu.
class TableView : public QTreeView {
    Q_OBJECT

public:
    explicit TableView(const QString& accessibleName);

    /// Tab-separated, below the column titles. No cell can become a formula in a spreadsheet.
    QString selectionAsText() const;
    /// Selects a row, or none, without rowChosen().
    void showCurrent(const QModelIndex& index);
    void reset() override;

signals:
    /// The user moved to another row, with the mouse or the keys.
    void rowChosen(const QModelIndex& index);

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void focusInEvent(QFocusEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void sizeColumns();

    bool m_quiet = false;
};

/// A search field with a button that clears it.
QLineEdit* filterField(const QString& placeholder);

} // namespace tokenspot
