#include "app/gui/session_filter.h"

#include "app/gui/workspace.h"
#include "model/base/numbers.h"
#include "model/base/tr.h"
#include "views/common/label.h"
#include "views/common/table_view.h"

#include <QBoxLayout>
#include <QDate>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>

namespace tokenspot {

SessionFilter::SessionFilter(const Workspace& workspace)
    : m_workspace(workspace), m_text(filterField(Tr::tr("Filter sessions"))), m_button(linkButton()),
      m_menu(new QMenu(this))
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_text);
    layout->addWidget(m_button, 0, Qt::AlignRight);

    connect(m_button, &QPushButton::clicked, this, [this] {
        fillMenu();
        m_menu->popup(m_button->mapToGlobal(m_button->rect().bottomLeft()));
    });
    connect(m_text, &QLineEdit::textChanged, this, [this](const QString& words) {
        m_query.text = words;
        announce();
    });
    announce();
}

void SessionFilter::focusText()
{
    m_text->setFocus();
    m_text->selectAll();
}

template <typename Value>
void SessionFilter::addChoices(const QString& title, Value& chosen,
                               const std::vector<std::pair<QString, Value>>& choices)
{
    QMenu* menu = m_menu->addMenu(title);
    for (const auto& choice : choices) {
        QAction* action = menu->addAction(withoutMnemonics(choice.first), this, [this, &chosen, value = choice.second] {
            chosen = value;
            announce();
        });
        action->setCheckable(true);
        action->setChecked(choice.second == chosen);
    }
}

void SessionFilter::fillMenu()
{
    const auto facets = [this](SessionOrder facet) {
        std::vector<std::pair<QString, QString>> choices{{Tr::tr("Any"), {}}};
        for (const QString& value : sessionFacets(m_workspace.input().ledgers, facet))
            choices.emplace_back(value, value);
        return choices;
    };
    std::vector<std::pair<QString, NanoUsd>> costs{{Tr::tr("Any"), 0}};
    for (const NanoUsd cost : {oneDollar / 10, oneDollar, 10 * oneDollar, 100 * oneDollar})
        costs.emplace_back(Tr::tr("%1 or more").arg(formatMoney(cost)), cost);

    qDeleteAll(m_menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    m_menu->clear();
    addChoices<SessionOrder>(Tr::tr("Sort By"), m_query.order,
                             {{Tr::tr("Machine"), SessionOrder::Machine},
                              {Tr::tr("Date"), SessionOrder::Date},
                              {Tr::tr("Cost"), SessionOrder::Cost},
                              {Tr::tr("Title"), SessionOrder::Title},
                              {Tr::tr("Project"), SessionOrder::Project},
                              {Tr::tr("Model"), SessionOrder::Model}});
    m_menu->addSeparator();
    addChoices(Tr::tr("Project"), m_query.project, facets(SessionOrder::Project));
    addChoices(Tr::tr("Model"), m_query.model, facets(SessionOrder::Model));
    addChoices(Tr::tr("Machine"), m_query.machine, facets(SessionOrder::Machine));
    addChoices<int>(
        Tr::tr("Date"), m_days,
        {{Tr::tr("Any"), 0}, {Tr::tr("Today"), 1}, {Tr::tr("Last 7 days"), 7}, {Tr::tr("Last 30 days"), 30}});
    addChoices(Tr::tr("Cost"), m_query.leastCost, costs);
}

void SessionFilter::announce()
{
    m_query.since = m_days == 0 ? 0 : QDate::currentDate().addDays(1 - m_days).startOfDay().toMSecsSinceEpoch();
    const bool isFiltered =
        !(m_query.project + m_query.model + m_query.machine).isEmpty() || m_days != 0 || m_query.leastCost != 0;
    m_button->setText(isFiltered ? Tr::tr("Filtered ▾") : Tr::tr("Sort and filter ▾"));
    emit queryChanged(m_query);
}

} // namespace tokenspot
