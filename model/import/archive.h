#pragma once

#include "model/session/session.h"

#include <stop_token>

/// The archive keeps a snapshot of each session, so that it stays in the history after its agent deletes the
/// transcript. Loaded beside the transcripts, each session counts once.
namespace tokenspot {

/// In the user's data folder. It exists once the user has turned the archive on.
QString archiveFolder();

/// Writes the sessions whose transcripts are newer than their snapshots in `folder`. Returns what went wrong.
std::vector<Notice> archiveSessions(const std::vector<SessionPtr>& sessions, const QString& folder,
                                    const std::stop_token& stop = {});

} // namespace tokenspot
