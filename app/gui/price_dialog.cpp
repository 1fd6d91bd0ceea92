#include "app/gui/price_dialog.h"

#include "app/gui/workspace.h"
#include "model/base/tr.h"
#include "model/pricing/price_file.h"
#include "views/common/form.h"
#include "views/common/label.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace tokenspot {
namespace {

/// The unpriced ones, the selected session's, then the rest of the price book.
QStringList modelsToOffer(const PageInput& input)
{
    QStringList models;
    for (const LedgerPtr& ledger : input.ledgers)
        models += ledger->unpricedModels;
    if (const LedgerPtr current = input.current(); current && !current->session->requests.empty())
        models += current->session->requests.front().charge.model;
    models += input.prices->models();
    models.removeAll(QString());
    models.removeDuplicates();
    return models;
}

/// A point or a comma is the decimal mark in any locale, since no price needs a thousands separator.
std::optional<double> priceFrom(QString text)
{
    constexpr double highest = 10'000;
    bool understood = false;
    const double price = text.remove('$').replace(',', '.').toDouble(&understood);
    return understood && price >= 0 && price <= highest ? std::optional(price) : std::nullopt;
}

} // namespace

PriceDialog::PriceDialog(Workspace& workspace, const QString& model, QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_model(new QComboBox), m_remark(wrappingLabel({}, TextStyle::Small))
{
    setWindowTitle(Tr::tr("Prices"));
    m_model->setEditable(true);
    m_model->setInsertPolicy(QComboBox::NoInsert);
    m_model->addItems(modelsToOffer(workspace.input()));
    if (!model.isEmpty())
        m_model->setCurrentText(model);

    auto* form = new QFormLayout;
    addField(*form, Tr::tr("Model"), m_model);
    const std::array names{Tr::tr("Input"), Tr::tr("Output"), Tr::tr("Cache read"), Tr::tr("Cache write"),
                           Tr::tr("Cache write, 1 hour")};
    for (std::size_t index = 0; index < names.size(); ++index) {
        m_fields[index] = new QLineEdit;
        m_fields[index]->setPlaceholderText(index < 2 ? Tr::tr("required") : Tr::tr("not listed"));
        addField(*form, names[index], m_fields[index]);
    }

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    m_remove = buttons->addButton(Tr::tr("Remove My Price"), QDialogButtonBox::ResetRole);
    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(cardGap);
    layout->addWidget(new Label(Tr::tr("US dollars a million tokens"), TextStyle::Heading));
    layout->addLayout(form);
    layout->addWidget(m_remark, 1);
    layout->addWidget(buttons);
    resize(480, 380);

    connect(m_model, &QComboBox::currentTextChanged, this, &PriceDialog::showModel);
    connect(buttons, &QDialogButtonBox::accepted, this, &PriceDialog::savePrices);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_remove, &QPushButton::clicked, this,
            [this] { apply([name = this->model()](const PriceBook& book) { return book.without(name); }); });
    connect(&m_job, &Job::failed, this, [this](const QString& message) {
        m_remark->setTone(Tone::Caution);
        m_remark->setText(message);
    });
    showModel();
}

QString PriceDialog::model() const
{
    return m_model->currentText().trimmed();
}

void PriceDialog::showModel()
{
    const PriceBook& book = *m_workspace.input().prices;
    const std::optional<PriceEntry> entry = book.entry(model());
    std::array<std::optional<double>, 5> prices;
    if (entry)
        prices = {entry->prices.input, entry->prices.output, entry->prices.cacheRead, entry->prices.cacheWrite,
                  entry->prices.cacheWrite1h};
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    for (std::size_t index = 0; index < prices.size(); ++index)
        m_fields[index]->setText(prices[index] ? locale.toString(*prices[index], 'f', QLocale::FloatingPointShortest)
                                               : QString());

    const bool isOwn = book.without(model()).userEntries() != book.userEntries();
    m_remove->setEnabled(isOwn);
    m_remark->setTone(entry ? Tone::Muted : Tone::Caution);
    if (!entry)
        m_remark->setText(Tr::tr("This model is unpriced. Enter its prices to see what its requests cost."));
    else if (isOwn)
        m_remark->setText(Tr::tr("This is your own price."));
    else
        m_remark->setText(Tr::tr("This is the list price. Yours would replace it for all dates and context sizes."));
}

std::optional<TokenPrices> PriceDialog::enteredPrices() const
{
    std::array<std::optional<double>, 5> prices;
    for (std::size_t index = 0; index < prices.size(); ++index) {
        const QString text = m_fields[index]->text().trimmed();
        prices[index] = priceFrom(text);
        if (!prices[index] && (index < 2 || !text.isEmpty()))
            return std::nullopt;
    }
    return TokenPrices{*prices[0], *prices[1], prices[2], prices[3], prices[4]};
}

void PriceDialog::savePrices()
{
    const std::optional<TokenPrices> prices = enteredPrices();
    if (!prices || model().isEmpty()) {
        m_remark->setTone(Tone::Caution);
        m_remark->setText(
            Tr::tr("Name a model, and give its input and output prices. Each price is a number from 0 to 10,000."));
        return;
    }
    apply([entry = PriceEntry{.model = model(), .prices = *prices}](const PriceBook& book) {
        return book.without(entry.model).with({entry});
    });
}

// The saved prices are edited apart from those in use, which may include a file given with --prices.
void PriceDialog::apply(const Edit& edit)
{
    m_job.start(
        [edit, inUse = m_workspace.input().prices] {
            writePriceFile(savedPricesPath(), edit(PriceBook::load()).userEntries());
            return edit(*inUse);
        },
        [this](PriceBook prices) {
            m_workspace.setPrices(std::move(prices));
            accept();
        });
}

} // namespace tokenspot
