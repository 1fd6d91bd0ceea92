#pragma once

#include "model/script/script.h"
#include "model/whatif/scenario.h"
#include "views/common/job.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QPushButton;

namespace tokenspot {

class Label;
class SegmentedControl;
class TextPreview;

/// Shows the Python draft for a session's steps, and the SKILL.md that calls it, before they are saved.
class ScriptDialog : public QDialog {
    Q_OBJECT

public:
    ScriptDialog(LedgerPtr ledger, const ScriptSteps& script, std::vector<LedgerPtr> loaded, QWidget* parent);

    /// Closes the dialog, or says in it why the files could not be saved.
    void saveTo(const QString& path);

private:
    void layOut();
    void redraft();
    void showDraft();
    void showProblem(const QString& message);

    LedgerPtr m_ledger;
    std::vector<RequestId> m_scripted;
    std::vector<LedgerPtr> m_loaded;
    ScriptDraft m_draft;
    QString m_path = "script.py";

    QComboBox* m_client;
    QLineEdit* m_model;
    SegmentedControl* m_shownFile;
    TextPreview* m_preview;
    Label* m_problems;
    QCheckBox* m_withSkill;
    QPushButton* m_save = nullptr;
    Job m_job{this};
};

} // namespace tokenspot
