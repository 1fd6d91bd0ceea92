#include "tests/support/synthetic_run.h"

#include "model/import/load.h"
#include "model/pricing/price_book.h"

#include <QJsonDocument>
#include <QUuid>

namespace tokenspot::test {
namespace {

QJsonArray textContent(const QString& text)
{
    return {QJsonObject{{"type", "text"}, {"text", text}}};
}

} // namespace

SyntheticRun::SyntheticRun(const QString& prompt) : m_id(QUuid::createUuid().toString(QUuid::WithoutBraces))
{
    add("user", textContent(prompt));
}

SyntheticRun& SyntheticRun::skill(const QString& name, const QString& body)
{
    call("Skill", {{"skill", name}});
    add("user", textContent("Base directory for this skill: /skills/" + name + "\n\n" + body), {{"isMeta", true}});
    return *this;
}

SyntheticRun& SyntheticRun::call(const QString& tool, const QJsonObject& input, const QString& result, bool fails)
{
    const QString id = "call" + QString::number(m_records);
    add("assistant", {QJsonObject{{"type", "tool_use"}, {"id", id}, {"name", tool}, {"input", input}}});
    add("user", {QJsonObject{{"type", "tool_result"}, {"tool_use_id", id}, {"content", result}, {"is_error", fails}}});
    return *this;
}

SyntheticRun& SyntheticRun::answer()
{
    add("assistant", textContent("Done."));
    return *this;
}

LedgerPtr SyntheticRun::ledger() const
{
    return buildLedger(loadSessions(m_folder.write(m_id + ".jsonl", m_lines)).sessions.at(0), PriceBook::load());
}

void SyntheticRun::add(const QString& role, const QJsonArray& content, QJsonObject record)
{
    QJsonObject message{{"role", role}, {"content", content}};
    record["parentUuid"] = m_records == 0 ? QJsonValue() : m_id + QString::number(m_records);
    record["uuid"] = m_id + QString::number(++m_records);
    if (role == "assistant") {
        message["id"] = record.value("uuid");
        message["model"] = "claude-haiku-4-5";
        message["stop_reason"] = "end_turn";
        message["usage"] = QJsonObject{{"input_tokens", 1000 * m_records}, {"output_tokens", 20}};
    }
    record["type"] = role;
    record["sessionId"] = m_id;
    record["timestamp"] = "2026-12-01T10:00:00Z";
    record["message"] = message;
    m_lines += QJsonDocument(record).toJson(QJsonDocument::Compact) + '\n';
}

std::vector<LedgerPtr> sharedLedgers(const QString& relativePath)
{
    return buildLedgers(loadSessions(sharedData(relativePath)).sessions, PriceBook::load());
}

} // namespace tokenspot::test
