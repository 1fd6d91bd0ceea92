#include "model/import/snapshot/redaction.h"

#include "model/base/hash.h"
#include "model/session/labels.h"

namespace tokenspot::snapshot {
namespace {

void hide(QString& text)
{
    if (!text.isEmpty())
        text = '#' + QString::number(static_cast<quint32>(hashOf(text.toStdString())), 16);
}

void redactPayload(Payload& payload, Privacy privacy)
{
    using enum PayloadKind;
    const PayloadKind kind = payload.kind;
    payload = withoutExcerpt(payload);
    if (privacy == Privacy::KeepNames)
        return;

    hide(payload.path);
    if (kind == ToolCall || kind == ToolResult) {
        QString subject = payload.name.section(' ', 1);
        hide(subject);
        payload.name = (payload.name.section(' ', 0, 0) + ' ' + subject).trimmed();
    } else if (kind == RuleFile || kind == SkillDocument || kind == SkillFile || kind == Reminder) {
        hide(payload.name);
    }
}

} // namespace

void redact(Session& session, Privacy privacy)
{
    for (Payload& payload : session.payloads)
        redactPayload(payload, privacy);
    if (privacy == Privacy::KeepNames)
        return;

    hide(session.title);
    hide(session.workingFolder);
    for (Thread& thread : session.threads)
        hide(thread.task);
    for (Event& event : session.events) {
        if (event.kind == EventKind::Error)
            hide(event.detail);
    }
}

} // namespace tokenspot::snapshot
