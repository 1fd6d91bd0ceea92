#pragma once

#include <QJsonDocument>
#include <QStringList>

namespace tokenspot::test {

struct CliRun {
    int status = -1; ///< Stays -1 where the program crashed or did not start.
    QString output;
    QString errors;

    QJsonDocument json() const { return QJsonDocument::fromJson(output.toUtf8()); }
};

/// Runs the tokenspot-cli that was built beside the tests, in their scratch home.
CliRun runCli(const QStringList& arguments);

} // namespace tokenspot::test
