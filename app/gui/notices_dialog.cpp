#include "app/gui/notices_dialog.h"

#include "app/gui/file_viewer.h"
#include "model/base/numbers.h"
#include "model/base/tr.h"
#include "views/common/card.h"
#include "views/common/label.h"
#include "views/common/table_model.h"
#include "views/common/table_view.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QHeaderView>
#include <QPushButton>

namespace tokenspot {
namespace {

std::vector<Column> noticeColumns(const std::vector<Notice>& notices)
{
    return {{.title = Tr::tr("Notice"), .text = [&](int item) { return notices[item].message; }},
            {.title = Tr::tr("File"),
             .text = [&](int item) { return QFileInfo(notices[item].file).fileName(); },
             .tooltip = [&](int item) { return QDir::toNativeSeparators(notices[item].file); }},
            {.title = Tr::tr("Line"),
             .text = [&](int item) { return notices[item].line > 0 ? formatCount(notices[item].line) : QString(); },
             .number = [&](int item) { return notices[item].line; }}};
}

} // namespace

NoticesDialog::NoticesDialog(std::vector<Notice> notices, QWidget* parent)
    : QDialog(parent), m_notices(std::move(notices))
{
    setWindowTitle(Tr::tr("Notices"));
    resize(940, 440);

    auto* rows = new TableModel(this);
    rows->setTable(noticeColumns(m_notices), static_cast<int>(m_notices.size()));
    auto* table = new TableView(Tr::tr("Notices"));
    table->setModel(rows);
    table->setSortingEnabled(true);
    table->header()->setSectionResizeMode(1, QHeaderView::Interactive);
    table->header()->resizeSection(1, 220);
    table->showCurrent(rows->indexOf(0));
    auto* card = new Card;
    card->body()->addWidget(table);

    Label* inFull =
        wrappingLabel(m_notices.empty() ? Tr::tr("Nothing was skipped or missing.") : m_notices.front().message);
    connect(table, &TableView::rowChosen, this,
            [=, this](const QModelIndex& index) { inFull->setText(m_notices[rows->itemAt(index)].message); });

    const auto showFile = [this, rows, table] {
        const int item = rows->itemAt(table->currentIndex());
        if (item >= 0 && !m_notices[item].file.isEmpty())
            (new FileViewer(m_notices[item].file, m_notices[item].line, this))->open();
    };
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* show = buttons->addButton(Tr::tr("Show in File"), QDialogButtonBox::ActionRole);
    show->setDisabled(m_notices.empty());
    connect(show, &QPushButton::clicked, this, showFile);
    connect(table, &TableView::doubleClicked, this, showFile);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(card, 1);
    layout->addWidget(inFull);
    layout->addWidget(buttons);
    show->setDefault(true); // Only a button that is in a dialog can be its default.
}

} // namespace tokenspot
