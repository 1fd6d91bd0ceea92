#pragma once

#include "model/skills/tiles.h"

#include <QWidget>

namespace tokenspot {

class BreakdownCard;
class Job;
class SegmentedControl;
class TableModel;
class TableView;

/// The skills in a table and a treemap, which share one selection.
class SkillOverview : public QWidget {
    Q_OBJECT

public:
    SkillOverview();

    void showSurvey(const SkillSurveyPtr& survey);
    /// -1 for none. Emits nothing.
    void showChosen(int row);

signals:
    void skillChosen(int row);
    void fileRequested(const QString& file, int line);

private:
    QWidget* buildTableCard();
    int rowAt(const QModelIndex& index) const;
    void tile();
    void selectTile();

    SkillSurveyPtr m_survey;
    SkillTiles m_tiles;
    int m_row = -1;

    Job* m_job;
    TableModel* m_model;
    TableView* m_table;
    SegmentedControl* m_level;
    BreakdownCard* m_sizes;
};

} // namespace tokenspot
