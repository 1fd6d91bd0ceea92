#pragma once

#include "model/session/usage.h"

#include <QJsonArray>
#include <QJsonObject>

namespace tokenspot::test {

/// Writes a made-up Claude Code transcript. Each row follows the one before, ten seconds later.
class SyntheticTranscript {
public:
    explicit SyntheticTranscript(QString sessionId = "synthetic") : m_sessionId(std::move(sessionId)) {}

    /// Fields that every following row gets, such as isSidechain and agentId.
    QJsonObject common{{"version", "2.1.200"}, {"cwd", "/work/shop"}};
    QString model = "claude-sonnet-4-6";

    /// Each returns the row's uuid. `fields` are added to the row, or replace its own.
    QString row(QJsonObject fields);
    QString user(const QJsonValue& content, QJsonObject fields = {});
    QString result(const QString& callId, const QJsonValue& content, const QJsonObject& fields = {});
    QString attachment(const QJsonObject& attachment);
    /// `message` likewise amends the message.
    QString reply(const QString& id, const Usage& usage, const QJsonObject& block = text("Done."),
                  const QJsonObject& message = {}, QJsonObject fields = {});

    void continueFrom(const QString& uuid) { m_parent = uuid; }
    void wait(Milliseconds duration) { m_time += duration; }
    void appendLine(const QByteArray& line) { m_lines += line + '\n'; }
    const QByteArray& bytes() const { return m_lines; }

    static QJsonObject text(const QString& words);
    static QJsonObject call(const QString& id, const QString& tool, const QJsonObject& input);
    static QJsonObject usageObject(const Usage& usage, const QJsonObject& more = {});
    /// Plain English of about so many tokens.
    static QString prose(int tokens);

private:
    QString m_sessionId;
    QString m_parent;
    int m_rows = 0;
    Milliseconds m_time = 1'790'000'000'000; // September 2026
    QByteArray m_lines;
};

} // namespace tokenspot::test
