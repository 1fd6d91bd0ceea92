#include "tests/support/cli.h"

#include <QCoreApplication>
#include <QProcess>

namespace tokenspot::test {

CliRun runCli(const QStringList& arguments)
{
    constexpr int patienceMs = 120'000;
    QProcess process;
    process.start(QCoreApplication::applicationDirPath() + "/tokenspot-cli", arguments);
    const bool ended = process.waitForFinished(patienceMs) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

} // namespace tokenspot::test
