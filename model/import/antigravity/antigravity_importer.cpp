#include "model/import/antigravity/antigravity_importer.h"

#include "model/base/failure.h"
#include "model/base/tr.h"
#include "model/import/antigravity/calls.h"
#include "model/import/antigravity/prompt.h"
#include "model/import/common/dialogue.h"
#include "model/import/common/line_reader.h"

#include <QDir>
#include <QUuid>

namespace tokenspot::antigravity {
namespace {

void playMainCalls(SessionBuilder& builder, const std::vector<MainCall>& calls, const Prompt& prompt)
{
    Dialogue dialogue(builder);
    if (prompt.start.empty())
        builder.enterUnrecordedStart();
    for (const Piece& piece : prompt.start)
        dialogue.enter(piece, 0);

    auto step = prompt.steps.begin();
    const auto playUpTo = [&](std::int64_t limit, Milliseconds time, RequestId request) {
        for (; step != prompt.steps.end() && step->first < limit; ++step) {
            for (const Piece& piece : step->second)
                dialogue.enter(piece, time, request);
        }
    };
    for (const MainCall& call : calls) {
        playUpTo(call.step, call.request.time, {});
        const RequestId request = dialogue.addRequest(call.request);
        playUpTo(call.step + 1, call.request.time, request);
    }
}

Session readConversation(const QString& path, TextMeter& meter)
{
    const Rows rows = readRows(path);
    const Calls calls = readCalls(rows);
    if (calls.implausible > 0 && calls.main.empty())
        throw Failure(Tr::tr("This Antigravity database has an unknown layout: its token counts make no sense."));

    SessionBuilder builder({.id = QFileInfo(path).completeBaseName(), .agent = "Antigravity", .files = {path}});
    if (calls.implausible > 0)
        builder.session().notices.push_back(
            {Tr::tr("Left out %n record(s) of an unknown layout, so the totals are too low.", nullptr,
                    calls.implausible),
             path});
    playMainCalls(builder, calls.main, measurePrompt(rows, meter));
    if (!calls.side.empty())
        builder.beginThread({.kind = ThreadKind::SideCalls, .id = "side"});
    for (const Request& call : calls.side)
        builder.addSideCall(call, PayloadKind::OpaqueCall);
    return std::move(builder).finish();
}

/// The client changes rows in place, so a database is read whole each time.
class Reader : public SessionReader {
public:
    void read(const QString& path, TextMeter& meter, const std::stop_token& /*stop*/) override
    {
        m_sessions = {readConversation(path, meter)};
    }

    std::vector<Session> sessions() const override { return m_sessions; }

private:
    std::vector<Session> m_sessions;
};

class AntigravityImporter : public Importer {
public:
    std::optional<QString> sessionKey(const QString& path) const override
    {
        const QFileInfo file(path);
        const bool isPlacedLikeOne =
            file.dir().dirName() == "conversations" || !QUuid::fromString(file.baseName()).isNull();
        if (file.suffix() == "pb" && isPlacedLikeOne)
            throw Failure(Tr::tr("This older Antigravity conversation is encrypted, so Tokenspot cannot read it."));

        // The first page holds the names of the tables.
        const QByteArray start = openText(path)->read(8192);
        if (start.startsWith("SQLite format 3") && (isPlacedLikeOne || start.contains("gen_metadata")))
            return path;
        if (start.left(200).contains("\"step_index\""))
            throw Failure(
                Tr::tr("This Antigravity log has no token counts. Open the conversation's .db file instead."));
        return std::nullopt;
    }

    bool isBookkeeping(const QString& path) const override
    {
        return path.contains(QLatin1String("/.system_generated/")) ||
               path.endsWith(QLatin1String("antigravity-cli/history.jsonl"));
    }

    QStringList defaultFolders() const override
    {
        return {QDir::home().filePath(".gemini/antigravity-cli/conversations")};
    }

    Program program() const override { return {"Antigravity", "agy"}; }

    std::unique_ptr<SessionReader> createReader() const override { return std::make_unique<Reader>(); }
};

} // namespace

const Importer& importer()
{
    static const AntigravityImporter instance;
    return instance;
}

} // namespace tokenspot::antigravity
