#include "tests/support/synthetic_transcript.h"

#include <QDateTime>
#include <QJsonDocument>
#include <QTimeZone>

namespace tokenspot::test {
namespace {

QJsonObject amended(QJsonObject object, const QJsonObject& changes)
{
    for (auto change = changes.begin(); change != changes.end(); ++change)
        object[change.key()] = change.value();
    return object;
}

} // namespace

QString SyntheticTranscript::row(QJsonObject fields)
{
    m_time += 10'000;
    const QJsonObject own{
        {"uuid", QString("%1-%2-%3").arg(m_sessionId, common.value("agentId").toString()).arg(++m_rows)},
        {"parentUuid", m_parent.isEmpty() ? QJsonValue() : m_parent},
        {"sessionId", m_sessionId},
        {"timestamp", QDateTime::fromMSecsSinceEpoch(m_time, QTimeZone::utc()).toString(Qt::ISODateWithMs)}};
    fields = amended(amended(own, common), fields);
    appendLine(QJsonDocument(fields).toJson(QJsonDocument::Compact));
    return m_parent = fields["uuid"].toString();
}

QString SyntheticTranscript::user(const QJsonValue& content, QJsonObject fields)
{
    fields["type"] = "user";
    fields["message"] = QJsonObject{{"role", "user"}, {"content", content}};
    return row(fields);
}

QString SyntheticTranscript::result(const QString& callId, const QJsonValue& content, const QJsonObject& fields)
{
    return user(QJsonArray{QJsonObject{{"type", "tool_result"}, {"tool_use_id", callId}, {"content", content}}},
                fields);
}

QString SyntheticTranscript::attachment(const QJsonObject& attachment)
{
    return row({{"type", "attachment"}, {"attachment", attachment}});
}

QString SyntheticTranscript::reply(const QString& id, const Usage& usage, const QJsonObject& block,
                                   const QJsonObject& message, QJsonObject fields)
{
    fields["type"] = "assistant";
    fields["message"] = amended({{"id", id},
                                 {"model", model},
                                 {"content", QJsonArray{block}},
                                 {"stop_reason", "end_turn"},
                                 {"usage", usageObject(usage)}},
                                message);
    return row(fields);
}

QJsonObject SyntheticTranscript::text(const QString& words)
{
    return {{"type", "text"}, {"text", words}};
}

QJsonObject SyntheticTranscript::call(const QString& id, const QString& tool, const QJsonObject& input)
{
    return {{"type", "tool_use"}, {"id", id}, {"name", tool}, {"input", input}};
}

QJsonObject SyntheticTranscript::usageObject(const Usage& usage, const QJsonObject& more)
{
    return amended({{"input_tokens", qint64(usage.input)},
                    {"cache_creation_input_tokens", qint64(usage.cacheWrite())},
                    {"cache_read_input_tokens", qint64(usage.cacheRead)},
                    {"output_tokens", qint64(usage.output)},
                    {"cache_creation", QJsonObject{{"ephemeral_5m_input_tokens", qint64(usage.cacheWrite5m)},
                                                   {"ephemeral_1h_input_tokens", qint64(usage.cacheWrite1h)}}}},
                   more);
}

QString SyntheticTranscript::prose(int tokens)
{
    return QString("The small shop sends one bill for each order. ").repeated(tokens / 10);
}

} // namespace tokenspot::test
