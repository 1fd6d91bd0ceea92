#include "views/history/history_scenario_dialog.h"

#include "model/base/tr.h"
#include "views/common/form.h"
#include "views/common/label.h"
#include "views/history/allowances.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace tokenspot {
namespace {

/// The cheaper types share the row of all others.
constexpr qsizetype mostRoles = 6;

enum CacheChoice : std::uint8_t { CacheAsRecorded, CacheForMinutes, CacheForAnHour };

QStringList typesWithRows(const QStringList& dearestFirst, const HistoryScenario& scenario)
{
    QStringList types = dearestFirst.mid(0, mostRoles);
    for (const Change& change : scenario.changes) {
        if (const auto* pin = std::get_if<UseSubagentModel>(&change); pin && !pin->agentType.isEmpty())
            types += pin->agentType;
    }
    types.removeDuplicates();
    return types;
}

QComboBox* modelChoice(const QString& role, const QStringList& models)
{
    auto* box = new QComboBox;
    box->setAccessibleName(role);
    box->addItem(Tr::tr("As recorded"));
    box->addItems(models);
    return box;
}

} // namespace

HistoryScenarioDialog::HistoryScenarioDialog(const HistoryScenario& scenario, const QStringList& subagentTypes,
                                             const QStringList& models, QWidget* parent)
    : QDialog(parent), m_mainModel(modelChoice(Tr::tr("Main thread"), models)),
      m_otherAllowance(allowanceField(Tr::tr("Allowance of the other subscription"), Tr::tr("no limit"))),
      m_drop(new QLineEdit), m_cap(new QSpinBox), m_cache(new QComboBox)
{
    setWindowTitle(Tr::tr("What If, for These Sessions"));
    m_drop->setPlaceholderText(Tr::tr("Such as %1").arg("*/references/audit.md"));
    m_cap->setRange(0, 1'000'000);
    m_cap->setSingleStep(1000);
    m_cap->setSpecialValueText(Tr::tr("As recorded"));
    m_cache->addItems({Tr::tr("As recorded"), Tr::tr("5 minutes"), Tr::tr("1 hour")});

    auto* form = new QFormLayout(this);
    form->addRow(Tr::tr("Main thread, and all on its model"), m_mainModel);
    for (const QString& type : typesWithRows(subagentTypes, scenario))
        addRole(*form, type, Tr::tr("Subagent %1").arg(type), models);
    addRole(*form, {}, subagentTypes.isEmpty() ? Tr::tr("Subagents") : Tr::tr("Other subagents"), models);
    form->addRow(Tr::tr("Allowance of the other subscription"), m_otherAllowance);
    form->addRow(Tr::tr("Drop payloads named"), m_drop);
    form->addRow(Tr::tr("Cap tool results, in tokens"), m_cap);
    addField(*form, Tr::tr("Cache lifetime"), m_cache);
    form->addRow(
        wrappingLabel(Tr::tr("The same requests are priced again. Another model may need more or fewer of them."),
                      TextStyle::Small, Tone::Muted));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    form->addRow(buttons);
    buttons->addButton(Tr::tr("Apply"), QDialogButtonBox::AcceptRole)->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    load(scenario);
}

void HistoryScenarioDialog::addRole(QFormLayout& form, const QString& type, const QString& label,
                                    const QStringList& models)
{
    const Role role{type, modelChoice(label, models), new QCheckBox(Tr::tr("on another subscription"))};
    role.diverted->setEnabled(false);
    connect(role.model, &QComboBox::currentIndexChanged, role.diverted,
            [role](int index) { role.diverted->setEnabled(index > 0); });
    auto* fields = new QHBoxLayout;
    fields->addWidget(role.model, 1);
    fields->addWidget(role.diverted);
    auto* name = new Label(label);
    name->setMaximumWidth(260);
    form.addRow(name, fields);
    m_roles.push_back(role);
}

void HistoryScenarioDialog::load(const HistoryScenario& scenario)
{
    m_otherAllowance->setValue(toDollars(scenario.otherAllowance));
    for (const Change& change : scenario.changes) {
        if (const auto* use = std::get_if<UseModel>(&change)) {
            m_mainModel->setCurrentText(use->model);
        } else if (const auto* drop = std::get_if<ResizePayloads>(&change)) {
            m_drop->setText(drop->payloads.pattern);
        } else if (const auto* cap = std::get_if<CapResults>(&change)) {
            m_cap->setValue(static_cast<int>(cap->tokens));
        } else if (const auto* cache = std::get_if<UseCache>(&change)) {
            m_cache->setCurrentIndex(cache->forAnHour ? CacheForAnHour : CacheForMinutes);
        } else if (const auto* pin = std::get_if<UseSubagentModel>(&change)) {
            if (const auto role = std::ranges::find(m_roles, pin->agentType, &Role::type); role != m_roles.end()) {
                role->model->setCurrentText(pin->model);
                role->diverted->setChecked(scenario.divertedTypes.contains(role->type));
            }
        }
    }
}

HistoryScenario HistoryScenarioDialog::scenario() const
{
    HistoryScenario scenario{.otherAllowance = allowanceIn(*m_otherAllowance)};
    if (m_mainModel->currentIndex() > 0)
        scenario.changes.emplace_back(UseModel{m_mainModel->currentText()});
    for (const Role& role : m_roles) {
        if (role.model->currentIndex() == 0)
            continue;
        scenario.changes.emplace_back(UseSubagentModel{role.type, role.model->currentText()});
        if (role.diverted->isChecked())
            scenario.divertedTypes += role.type;
    }
    if (const QString pattern = m_drop->text().trimmed(); !pattern.isEmpty())
        scenario.changes.emplace_back(ResizePayloads{{pattern}});
    if (m_cap->value() > 0)
        scenario.changes.emplace_back(CapResults{m_cap->value()});
    if (m_cache->currentIndex() != CacheAsRecorded)
        scenario.changes.emplace_back(UseCache{m_cache->currentIndex() == CacheForAnHour});
    return scenario;
}

} // namespace tokenspot
