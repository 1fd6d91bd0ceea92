#pragma once

#include "model/compare/suggestions.h"
#include "views/common/page.h"

class QComboBox;
class QMenu;
class QPushButton;

namespace tokenspot {

/// Chooses what stands on each side: a run, a machine, a folder, a series, or the selected sessions.
class SidePicker : public QWidget {
    Q_OBJECT

public:
    struct Suggestion {
        QString label;
        Both<Runs> sides;
    };

    SidePicker();

    /// A new selection becomes the sides. Otherwise they stay, as far as their runs are still open.
    void present(const PageInput& input);
    void choose(const Both<Runs>& sides);
    const Both<Runs>& sides() const { return m_sides; }
    const std::vector<Suggestion>& suggestions() const { return m_suggestions; }

signals:
    void sidesChanged();

private:
    Both<Runs> sidesFor(const PageInput& input) const;
    void listChoices();
    void listSuggestions();

    PageInput m_input;
    Both<Runs> m_sides;
    std::vector<RunGroup> m_groups;
    std::vector<Runs> m_choices; ///< One for each row of the boxes.
    std::vector<Suggestion> m_suggestions;
    Both<QComboBox*> m_boxes;
    QPushButton* m_suggest;
    QMenu* m_menu;
};

} // namespace tokenspot
