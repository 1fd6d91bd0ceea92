#pragma once

#include "model/ledger/ledger.h"
#include "tests/support/test_data.h"

#include <QJsonArray>
#include <QJsonObject>

namespace tokenspot::test {

/// A made-up Claude Code transcript, written step by step.
class SyntheticRun {
public:
    explicit SyntheticRun(const QString& prompt);

    SyntheticRun& skill(const QString& name, const QString& body);
    SyntheticRun& call(const QString& tool, const QJsonObject& input, const QString& result = "ok", bool fails = false);
    SyntheticRun& bash(const QString& command) { return call("Bash", {{"command", command}}); }
    SyntheticRun& answer();

    /// Saves and imports it. Its text can be read for as long as this object lives.
    LedgerPtr ledger() const;

private:
    void add(const QString& role, const QJsonArray& content, QJsonObject record = {});

    ScratchFolder m_folder;
    QString m_id;
    QByteArray m_lines;
    int m_records = 0;
};

/// The sessions below a folder of the public test data, newest first.
std::vector<LedgerPtr> sharedLedgers(const QString& relativePath);

} // namespace tokenspot::test
