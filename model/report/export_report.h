#pragma once

#include "model/base/notice.h"

#include <QStringList>

#include <vector>

namespace tokenspot {

QString exportReportText(const QStringList& files);
QString exportReportJson(const QStringList& files, const std::vector<Notice>& notices);

} // namespace tokenspot
