#include "model/import/snapshot/snapshot.h"

#include "model/base/failure.h"
#include "model/base/tr.h"
#include "model/import/common/line_reader.h"
#include "model/import/snapshot/codec.h"
#include "model/import/snapshot/redaction.h"
#include "model/session/consistency.h"

#include <QRegularExpression>

namespace tokenspot::snapshot {
namespace {

constexpr JsonFormat format{"tokenspot-snapshot", 1, 1'000'000'000};

/// The transcript's own paths are not stored, so nothing in a snapshot can lead to another file.
void pointAt(const QString& path, Session& session)
{
    session.isSnapshot = true;
    session.files = {path};
    for (Notice& notice : session.notices)
        notice.file = path;
    for (Payload& payload : session.payloads)
        payload.locator.file = 0;
    for (Request& request : session.requests)
        request.locator.file = 0;
    for (Event& event : session.events)
        event.locator.file = 0;
}

class Reader : public SessionReader {
public:
    void read(const QString& path, TextMeter& /*meter*/, const std::stop_token& /*stop*/) override
    {
        m_sessions = snapshot::read(path);
    }

    std::vector<Session> sessions() const override { return m_sessions; }

private:
    std::vector<Session> m_sessions;
};

class SnapshotImporter : public Importer {
public:
    std::optional<QString> sessionKey(const QString& path) const override
    {
        static const QRegularExpression start(R"(\A\s*\{\s*"format"\s*:\s*"tokenspot-snapshot")");
        return start.match(QString::fromLatin1(openText(path)->read(200))).hasMatch() ? std::optional(path)
                                                                                      : std::nullopt;
    }

    std::unique_ptr<SessionReader> createReader() const override { return std::make_unique<Reader>(); }
};

} // namespace

void write(const QString& path, const std::vector<SessionPtr>& sessions, Privacy privacy)
{
    JsonTree list = JsonTree::array();
    for (const SessionPtr& original : sessions) {
        Session session = *original;
        redact(session, privacy);
        list.push_back(encode(session));
    }
    JsonTree content;
    content["sessions"] = std::move(list);
    writeJsonFile(path, format, std::move(content), -1);
}

std::vector<Session> read(const QString& path)
{
    const JsonTree document = readJsonFile(path, format);
    const QString damaged = Tr::tr("This snapshot is damaged. Export it again on the machine that it came from.");
    std::vector<Session> sessions;
    try {
        decode(document.at("sessions"), sessions);
    } catch (const std::exception&) {
        throw Failure(damaged);
    }
    if (sessions.empty() || !std::ranges::all_of(sessions, isConsistent))
        throw Failure(damaged);
    for (Session& session : sessions)
        pointAt(path, session);
    return sessions;
}

const Importer& importer()
{
    static const SnapshotImporter instance;
    return instance;
}

} // namespace tokenspot::snapshot
