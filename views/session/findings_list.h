#pragma once

#include "model/findings/findings.h"
#include "views/common/card.h"

namespace tokenspot {

/// Findings in their order, each with its evidence, remedy, saving and links.
class FindingsList : public Card {
    Q_OBJECT

public:
    FindingsList();

    void setFindings(std::vector<Finding> findings);
    /// Shows nothing at all, while the findings are not known yet.
    void clear();
    const std::vector<Finding>& findings() const { return m_findings; }

signals:
    void showRequested(int finding);
    void tryRequested(int finding);

private:
    QWidget* boxOf(int index);

    std::vector<Finding> m_findings;
    QVBoxLayout* m_boxes;
};

} // namespace tokenspot
