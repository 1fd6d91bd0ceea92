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

private:
    std::vector<Notice> m_notices;
};

} // namespace tokenspot
