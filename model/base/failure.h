#pragma once

#include <QString>

#include <stdexcept>

namespace tokenspot {

/// Work that cannot be done, with a translated sentence that tells the user why.
class Failure : public std::runtime_error {
public:
    explicit Failure(const QString& message) : std::runtime_error(message.toStdString()) {}

    QString message() const { return QString::fromUtf8(what()); }
};

} // namespace tokenspot
