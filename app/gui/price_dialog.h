#pragma once

#include "model/pricing/price_book.h"
#include "views/common/job.h"

#include <QDialog>

#include <array>

class QComboBox;
class QLineEdit;
class QPushButton;

namespace tokenspot {

class Label;
class Workspace;

/// Adds or overrides a model's price. It is saved for the window and the command line alike.
class PriceDialog : public QDialog {
    Q_OBJECT

public:
    /// Starts at `model`; without one, at the first that is unpriced or in use.
    PriceDialog(Workspace& workspace, const QString& model, QWidget* parent);

private:
    using Edit = std::function<PriceBook(const PriceBook&)>;

    QString model() const;
    void showModel();
    /// None while a field is not understood, or a required one is empty.
    std::optional<TokenPrices> enteredPrices() const;
    void savePrices();
    void apply(const Edit& edit);

    Workspace& m_workspace;
    QComboBox* m_model;
    std::array<QLineEdit*, 5> m_fields{}; ///< In the order of TokenPrices.
    Label* m_remark;
    QPushButton* m_remove = nullptr;
    Job m_job{this};
};

} // namespace tokenspot
