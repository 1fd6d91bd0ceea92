#include "views/whatif/script_dialog.h"

#include "model/base/failure.h"
#include "model/base/tr.h"
#include "views/common/form.h"
#include "views/common/label.h"
#include "views/common/segmented_control.h"
#include "views/common/text_preview.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace tokenspot {

ScriptDialog::ScriptDialog(LedgerPtr ledger, const ScriptSteps& script, std::vector<LedgerPtr> loaded, QWidget* parent)
    : QDialog(parent), m_ledger(std::move(ledger)), m_scripted(script.scripted), m_loaded(std::move(loaded)),
      m_client(new QComboBox), m_model(new QLineEdit(script.judgeModel)),
      m_shownFile(new SegmentedControl(Tr::tr("File"), {Tr::tr("Script"), "SKILL.md"})), m_preview(new TextPreview),
      m_problems(wrappingLabel({}, TextStyle::Body, Tone::Caution)),
      m_withSkill(new QCheckBox(Tr::tr("Save SKILL.md beside it")))
{
    setWindowTitle(Tr::tr("Export Script"));
    // In the order of ModelClient.
    m_client->addItems({Tr::tr("The Claude Agent SDK (key in ANTHROPIC_API_KEY)"),
                        Tr::tr("An OpenAI-compatible endpoint (OPENAI_BASE_URL, key in OPENAI_API_KEY)")});
    m_model->setPlaceholderText(Tr::tr("As recorded"));
    m_problems->setObjectName("scriptProblems");
    layOut();

    connect(m_client, &QComboBox::currentIndexChanged, this, &ScriptDialog::redraft);
    connect(m_model, &QLineEdit::textChanged, this, &ScriptDialog::redraft);
    connect(m_shownFile, &QTabBar::currentChanged, this, &ScriptDialog::showDraft);
    connect(&m_job, &Job::failed, this, &ScriptDialog::showProblem);
    redraft();
}

void ScriptDialog::layOut()
{
    auto* form = new QFormLayout;
    addField(*form, Tr::tr("Judgement steps go through"), m_client);
    form->addRow(Tr::tr("Model"), m_model);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_save = buttons->addButton(Tr::tr("Save…"), QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        const QString path = QFileDialog::getSaveFileName(this, windowTitle(), m_path, Tr::tr("Python (*.py)"));
        if (!path.isEmpty())
            saveTo(path);
    });
    auto* footer = new QHBoxLayout;
    footer->addWidget(m_withSkill);
    footer->addWidget(buttons, 1);

    auto* column = new QVBoxLayout(this);
    column->addLayout(form);
    column->addWidget(m_shownFile, 0, Qt::AlignLeft);
    column->addWidget(m_preview, 1);
    column->addWidget(m_problems);
    column->addWidget(wrappingLabel(Tr::tr("Read the draft before you run it: it repeats the recorded commands without "
                                           "asking. Tokenspot never runs it."),
                                    TextStyle::Small, Tone::Muted));
    column->addLayout(footer);
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    m_save->setDefault(true);
    resize(900, 620);
}

void ScriptDialog::redraft()
{
    const ScriptOptions options{static_cast<ModelClient>(m_client->currentIndex()), m_model->text().trimmed()};
    m_save->setEnabled(false);
    m_job.start([ledger = m_ledger, scripted = m_scripted, loaded = m_loaded,
                 options] { return draftScript(*ledger, scripted, loaded, options); },
                [this](ScriptDraft draft) {
                    m_draft = std::move(draft);
                    m_client->setEnabled(m_draft.judgementSteps > 0);
                    m_model->setEnabled(m_draft.judgementSteps > 0);
                    m_save->setEnabled(true);
                    showProblem(unfinishedParts(m_draft).join('\n'));
                    showDraft();
                });
}

void ScriptDialog::showDraft()
{
    const bool showsScript = m_shownFile->currentIndex() == 0 || m_draft.python.isEmpty();
    m_preview->showText(showsScript ? m_draft.python
                                    : draftSkill(*m_ledger->session, m_draft, QFileInfo(m_path).fileName()));
}

void ScriptDialog::showProblem(const QString& message)
{
    m_problems->setText(message);
    m_problems->setVisible(!message.isEmpty());
}

void ScriptDialog::saveTo(const QString& path)
{
    m_path = path;
    try {
        saveScript(path, m_draft);
        if (m_withSkill->isChecked())
            saveSkillBeside(path, m_draft, *m_ledger->session);
        accept();
    } catch (const Failure& failure) {
        showProblem(failure.message());
        showDraft();
    }
}

} // namespace tokenspot
