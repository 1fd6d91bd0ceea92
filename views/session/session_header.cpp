#include "views/session/session_header.h"

#include "model/base/numbers.h"
#include "model/base/tr.h"
#include "model/ledger/overview.h"
#include "model/session/labels.h"
#include "views/common/card.h"
#include "views/common/figures.h"
#include "views/common/label.h"

#include <QPushButton>

namespace tokenspot {

struct SessionHeader::Content {
    QString title;
    QString byline;
    std::vector<Fact> figures;
    std::vector<Notice> notices;
    QStringList unpricedModels;
};

SessionHeader::SessionHeader()
    : m_title(new Label({}, TextStyle::Title)), m_byline(new Label({}, TextStyle::Small, Tone::Muted)),
      m_figures(new FigureRow), m_banner(new Card), m_notice(wrappingLabel({}, TextStyle::Small)),
      m_setPrice(linkButton(Tr::tr("Set a price ›"))), m_next(linkButton())
{
    QPushButton* showInFile = linkButton(Tr::tr("Show in file ›"));
    auto* notice = new QHBoxLayout;
    notice->addWidget(m_notice, 1, Qt::AlignVCenter);
    notice->addWidget(m_setPrice);
    notice->addWidget(showInFile);
    notice->addWidget(m_next);
    m_banner->setTone(Tone::Caution);
    m_banner->body()->setContentsMargins(10, 3, 8, 3);
    m_banner->body()->addLayout(notice);
    m_banner->hide();

    auto* names = new QVBoxLayout;
    names->setSpacing(1);
    names->addWidget(m_title);
    names->addWidget(m_byline);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    layout->addLayout(names);
    layout->addWidget(m_figures);
    layout->addWidget(m_banner);

    connect(m_setPrice, &QPushButton::clicked, this,
            [this] { emit priceRequested(m_content->unpricedModels.front()); });
    connect(m_next, &QPushButton::clicked, this,
            [this] { showNotice((m_noticeIndex + 1) % m_content->notices.size()); });
    connect(showInFile, &QPushButton::clicked, this, [this] {
        const Notice& shown = m_content->notices[m_noticeIndex];
        emit fileRequested(shown.file, shown.line);
    });
}

std::shared_ptr<const SessionHeader::Content> SessionHeader::contentOf(const Ledger& ledger, const PriceBook& prices)
{
    return std::make_shared<const Content>(Content{sessionLabel(*ledger.session), sessionByline(*ledger.session),
                                                   headlineFacts(ledger, prices), ledger.notices(),
                                                   ledger.unpricedModels});
}

void SessionHeader::setContent(std::shared_ptr<const Content> content)
{
    m_content = std::move(content);
    m_title->setText(m_content->title);
    m_byline->setText(m_content->byline);
    m_figures->setFacts(m_content->figures);
    m_setPrice->setHidden(m_content->unpricedModels.isEmpty());
    m_next->setVisible(m_content->notices.size() > 1);
    m_banner->setHidden(m_content->notices.empty());
    if (!m_content->notices.empty())
        showNotice(0);
}

void SessionHeader::showNotice(std::size_t index)
{
    m_noticeIndex = index;
    m_notice->setText(m_content->notices[index].message);
    m_next->setText(
        Tr::tr("%1 of %2 ›")
            .arg(formatCount(static_cast<std::int64_t>(index) + 1), formatCount(std::ssize(m_content->notices))));
}

} // namespace tokenspot
