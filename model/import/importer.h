#pragma once

#include "model/import/common/text_meter.h"
#include "model/session/session.h"

#include <QVersionNumber>
#include <span>
#include <stop_token>

namespace tokenspot {

/// Reads the files that share one session key.
class SessionReader {
public:
    virtual ~SessionReader() = default;

    /// Reads a file or, called again, what was appended to it since. Throws Failure where nothing can be read.
    virtual void read(const QString& path, TextMeter& meter, const std::stop_token& stop) = 0;

    /// Passes at least the record at `locator` through the meter. A format that can seek reads no more than that.
    virtual void readRecord(const QString& path, const Locator& /*locator*/, TextMeter& meter)
    {
        read(path, meter, {});
    }

    /// What has been read so far.
    virtual std::vector<Session> sessions() const = 0;
};

struct Program {
    QString agent;   ///< As in Session::agent.
    QString command; ///< What starts it in a shell.
    /// Earlier versions send a skill's documents inside its body. Null where none does.
    QVersionNumber readsDocumentsOnDemandFrom;
};

/// One agent's format. To add an agent, write one of these in a folder of its own and list it in importers.cpp.
class Importer {
public:
    virtual ~Importer() = default;

    /// Recognises a file by its content. Files of one session get the same key. May throw Failure.
    virtual std::optional<QString> sessionKey(const QString& path) const = 0;

    /// Files and folders in which other files of this file's session may lie.
    virtual QStringList companions(const QString& /*path*/) const { return {}; }

    /// Whether a file in a searched folder is one that the agent keeps beside its transcripts, and is none itself.
    virtual bool isBookkeeping(const QString& /*path*/) const { return false; }

    /// Where the agent keeps its sessions on this machine.
    virtual QStringList defaultFolders() const { return {}; }

    virtual Program program() const { return {}; }

    virtual std::unique_ptr<SessionReader> createReader() const = 0;
};

std::span<const Importer* const> importers();

/// Empty for an agent that no importer names.
Program programOf(const QString& agent);

} // namespace tokenspot
