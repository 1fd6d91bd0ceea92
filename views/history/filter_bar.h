#pragma once

#include "model/history/filter.h"
#include "model/history/rows.h"
#include "views/common/job.h"

#include <QWidget>

class QComboBox;
class QPushButton;

namespace tokenspot {

/// Holds the History page's filter. It offers only the choices that make a difference.
class HistoryFilterBar : public QWidget {
    Q_OBJECT

public:
    HistoryFilterBar();

    void offerChoicesOf(const History& history);
    /// Invalid days lift the range.
    void setDays(QDate since, QDate until);
    const HistoryFilter& filter() const { return m_filter; }

signals:
    void changed();

private:
    struct Choice {
        Grouping grouping;
        QString HistoryFilter::* field;
        QString anyLabel;
        QComboBox* box = nullptr;
    };

    void fill(const Choice& choice, const std::vector<HistoryRow>& rows);

    HistoryFilter m_filter;
    std::vector<Choice> m_choices;
    QPushButton* m_days;
    Job m_job{this};
};

} // namespace tokenspot
