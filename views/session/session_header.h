#pragma once

#include "model/ledger/ledger.h"

#include <QWidget>

class QPushButton;

namespace tokenspot {

class Card;
class FigureRow;
class Label;

/// A session's name and headline figures, and below them its first notice with the way to act on it.
class SessionHeader : public QWidget {
    Q_OBJECT

public:
    struct Content;

    SessionHeader();

    /// Goes through every request, so it belongs in a job.
    static std::shared_ptr<const Content> contentOf(const Ledger& ledger, const PriceBook& prices);
    void setContent(std::shared_ptr<const Content> content);

signals:
    void fileRequested(const QString& file, int line);
    void priceRequested(const QString& model);

private:
    void showNotice(std::size_t index);

    std::shared_ptr<const Content> m_content;
    std::size_t m_noticeIndex = 0;
    Label* m_title;
    Label* m_byline;
    FigureRow* m_figures;
    Card* m_banner;
    Label* m_notice;
    QPushButton* m_setPrice;
    QPushButton* m_next;
};

} // namespace tokenspot
