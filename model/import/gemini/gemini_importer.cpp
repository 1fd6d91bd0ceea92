#include "model/import/gemini/gemini_importer.h"

#include "model/import/gemini/chat_parser.h"

#include <QDir>

#include <algorithm>
#include <map>

namespace tokenspot::gemini {
namespace {

class Reader : public SessionReader {
public:
    void read(const QString& path, TextMeter& meter, const std::stop_token& stop) override
    {
        ChatParser& file = m_files.try_emplace(path, path).first->second;
        if (file.wasReplaced())
            file = ChatParser(path);
        file.read(meter, stop);
    }

    std::vector<Session> sessions() const override
    {
        std::vector<const Chat*> chats;
        std::vector<Notice> notices;
        for (const auto& [path, file] : m_files) {
            chats.push_back(&file.chat());
            std::ranges::move(file.notices(), std::back_inserter(notices));
        }
        if (chats.empty())
            return {};
        std::vector<Session> sessions;
        std::ranges::move(notices, std::back_inserter(sessions.emplace_back(assemble(std::move(chats))).notices));
        return sessions;
    }

private:
    std::map<QString, ChatParser> m_files;
};

class GeminiImporter : public Importer {
public:
    std::optional<QString> sessionKey(const QString& path) const override
    {
        const std::optional<ChatHeader> header = peekChat(path);
        if (!header)
            return std::nullopt;
        // A subagent's chat lies in a folder that is named after its parent.
        const QString folder = QFileInfo(path).dir().dirName();
        return header->isSubagent && folder != "chats" ? folder : header->id;
    }

    QStringList companions(const QString& path) const override
    {
        const QDir folder = QFileInfo(path).dir();
        const QString id = peekChat(path).value_or(ChatHeader()).id;
        QStringList companions;
        for (const QFileInfo& beside : folder.entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot)) {
            if (beside.isDir() ? beside.fileName() == id : beside.baseName().endsWith('-' + id.left(8)))
                companions += beside.filePath();
        }
        return companions;
    }

    bool isBookkeeping(const QString& path) const override
    {
        const bool isLeftOver = path.contains(QLatin1String(".tmp-")) || path.contains(QLatin1String(".unreadable-"));
        return path.contains(QLatin1String("/tool-outputs/")) ||
               (isLeftOver && path.contains(QLatin1String("/chats/")));
    }

    QStringList defaultFolders() const override
    {
        const QString chosen = qEnvironmentVariable("GEMINI_CLI_HOME");
        return {(chosen.isEmpty() ? QDir::home() : QDir(chosen)).filePath(".gemini/tmp")};
    }

    Program program() const override { return {"Gemini CLI", "gemini"}; }

    std::unique_ptr<SessionReader> createReader() const override { return std::make_unique<Reader>(); }
};

} // namespace

const Importer& importer()
{
    static const GeminiImporter instance;
    return instance;
}

} // namespace tokenspot::gemini
