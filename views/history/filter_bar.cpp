#include "views/history/filter_bar.h"

#include "model/base/tr.h"
#include "model/report/history_wording.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QPushButton>

namespace tokenspot {

HistoryFilterBar::HistoryFilterBar()
    : m_choices{{Grouping::Agent, &HistoryFilter::agent, Tr::tr("All agents")},
                {Grouping::Machine, &HistoryFilter::machine, Tr::tr("All machines")},
                {Grouping::Project, &HistoryFilter::project, Tr::tr("All projects")},
                {Grouping::Model, &HistoryFilter::model, Tr::tr("All models")}},
      m_days(new QPushButton)
{
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_days);
    m_days->setAccessibleName(Tr::tr("Show all days"));
    m_days->setToolTip(Tr::tr("Show all days"));
    m_days->hide();
    connect(m_days, &QPushButton::clicked, this, [this] { setDays({}, {}); });

    for (Choice& choice : m_choices) {
        choice.box = new QComboBox;
        choice.box->setAccessibleName(groupingLabel(choice.grouping));
        choice.box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        choice.box->setMinimumContentsLength(9);
        layout->addWidget(choice.box);
        choice.box->hide();
        connect(choice.box, &QComboBox::currentIndexChanged, this, [this, choice] {
            m_filter.*choice.field = choice.box->currentData().toString();
            emit changed();
        });
    }
}

void HistoryFilterBar::offerChoicesOf(const History& history)
{
    m_job.start(
        [history, choices = m_choices] {
            std::vector<std::vector<HistoryRow>> rows;
            rows.reserve(choices.size());
            for (const Choice& choice : choices)
                rows.push_back(groupHistory(history, choice.grouping));
            return rows;
        },
        [this](const std::vector<std::vector<HistoryRow>>& rows) {
            const HistoryFilter before = m_filter;
            for (std::size_t i = 0; i < rows.size(); ++i)
                fill(m_choices[i], rows[i]);
            if (m_filter != before)
                emit changed();
        });
}

void HistoryFilterBar::fill(const Choice& choice, const std::vector<HistoryRow>& rows)
{
    QComboBox* box = choice.box;
    const QSignalBlocker blocker(box);
    box->clear();
    box->addItem(choice.anyLabel);
    for (const HistoryRow& row : rows)
        box->addItem(row.label, row.key);
    box->setCurrentIndex(std::max(0, box->findData(m_filter.*choice.field)));
    m_filter.*choice.field = box->currentData().toString();
    box->setVisible(rows.size() > 1 || box->currentIndex() > 0);
}

void HistoryFilterBar::setDays(QDate since, QDate until)
{
    m_filter.since = since;
    m_filter.until = until;
    m_days->setText(dayRangeLabel(m_filter) + "  ×");
    m_days->setVisible(since.isValid());
    emit changed();
}

} // namespace tokenspot
