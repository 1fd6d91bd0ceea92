#pragma once

#include "model/skills/tiles.h"
#include "views/common/page.h"

class QComboBox;
class QPushButton;
class QSpinBox;
class QStackedWidget;

namespace tokenspot {

class EmptyState;
class FigureRow;
class Job;
class Label;
class SegmentedControl;
class SkillDetails;
class SkillOverview;

/// What the opened or the installed skills cost, which never fire, and what each can do.
class SkillsPage : public Page {
    Q_OBJECT

public:
    SkillsPage();

    QString key() const override { return "skills"; }
    QString title() const override;
    bool needsSessions() const override { return false; }
    bool followsSelection() const override { return false; }
    void present(const PageInput& input) override;
    /// Chooses the skill that the destination's payload belongs to, or that its detail names.
    void reveal(const Destination& destination) override;

private:
    QWidget* buildHeader();
    QWidget* buildContent();
    void connectParts();
    void openFolder();
    void load();
    void survey();
    void showSurvey(const SkillSurveyPtr& survey);
    void showOptions();
    void choose(int row);
    int rowToKeep(const SkillSurvey& next) const;

    PageInput m_input;
    QStringList m_paths;
    bool m_prefersInstalled = false;
    SurveyOptions m_options; ///< As the user set them; what is empty follows the skills and sessions.
    SkillLibraryPtr m_library;
    SkillSurveyPtr m_survey;
    int m_row = -1;
    QString m_wantedSkill; ///< Until the survey that has it arrives.

    Job* m_loadJob;
    Job* m_surveyJob;
    Label* m_title;
    Label* m_place;
    SegmentedControl* m_source;
    QComboBox* m_client;
    QComboBox* m_model;
    QSpinBox* m_requests;
    QStackedWidget* m_stack;
    EmptyState* m_empty;
    Label* m_verdict;
    FigureRow* m_figures;
    QPushButton* m_notices;
    SkillOverview* m_overview;
    SkillDetails* m_details;
};

} // namespace tokenspot
