#pragma once

#include "model/base/notice.h"

#include <QDialog>

#include <vector>

namespace tokenspot {

/// Everything that was skipped, missing or doubtful. Each row leads to its file and line.
class NoticesDialog : public QDialog {
    Q_OBJECT

public:
    NoticesDialog(std::vector<Notice> notices, QWidget* parent);
    /// Hiding makes the table read its rows, so it must come before they are gone.
    ~NoticesDialog() override { hide(); }

private:
    std::vector<Notice> m_notices;
};

} // namespace tokenspot
