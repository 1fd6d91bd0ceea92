#pragma once

#include "model/skills/survey.h"

#include <QWidget>

#include <functional>

class QLabel;
class QVBoxLayout;

namespace tokenspot {

/// A column of a skill's findings, of what comes with it, or of its sessions. A row of -1 stands for all skills.
class SkillList : public QWidget {
    Q_OBJECT

public:
    SkillList();

    void showProblems(const SkillSurveyPtr& survey, int row);
    void showReview(const SkillSurveyPtr& survey, int row);
    void showSessions(const SkillSurveyPtr& survey, int row);

signals:
    void fileRequested(const QString& file, int line);
    void sessionRequested(const tokenspot::SessionPtr& session, tokenspot::PayloadId payload);

private:
    using ItemMaker = std::function<QWidget*(std::size_t item)>;

    void restart(const QString& remark);
    /// Widgets are made a few at a time, since a list can have thousands of items.
    void addItems(QVBoxLayout* layout, std::size_t first, std::size_t count, std::size_t batch, const ItemMaker& make);
    QWidget* lineWithLink(QLabel* text, const QString& linkText, const std::function<void()>& follow);

    QVBoxLayout* m_items;
};

} // namespace tokenspot
