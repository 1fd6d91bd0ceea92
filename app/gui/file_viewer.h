#pragma once

#include "views/common/job.h"

#include <QDialog>

namespace tokenspot {

/// Shows a line of a file among its neighbours. The file is never handed to another program, which might run it.
class FileViewer : public QDialog {
    Q_OBJECT

public:
    FileViewer(const QString& file, int line, QWidget* parent);

private:
    Job m_job{this};
};

} // namespace tokenspot
