#pragma once

#include "model/steps/steps.h"

namespace tokenspot {

/// How a script reaches the model for its judgement steps.
enum class ModelClient : std::uint8_t { AgentSdk, OpenAiCompatible };

struct ScriptOptions {
    ModelClient client = ModelClient::AgentSdk;
    QString model; ///< Where it is empty, the one that wrote the last answer.
};

/// An argument of the script.
struct ScriptParameter {
    QString name;
    QString recorded; ///< Its default.
};

struct ScriptDraft {
    QString python;
    std::vector<ScriptParameter> parameters;
    int judgementSteps = 0;
    std::vector<Notice> notices; ///< The steps at which the draft stops, and what else the user has to finish.
};

/// Writes the main thread's steps as Python. Those that are not `scripted` are judgement steps.
/// Other runs of the same task among `loaded` show which values vary. Reads the transcripts again, and throws
/// Failure where there are no steps or the session holds no text.
ScriptDraft draftScript(const Ledger& ledger, const std::vector<RequestId>& scripted,
                        const std::vector<LedgerPtr>& loaded, const ScriptOptions& options);

/// The first of the draft's notices, and how many follow.
QStringList unfinishedParts(const ScriptDraft& draft);

/// A SKILL.md with three lines of instructions, for the folder in which the draft is saved as `scriptName`.
QString draftSkill(const Session& session, const ScriptDraft& draft, const QString& scriptName);

/// Both write atomically, and throw Failure rather than replace a transcript or a file of a skill.
void saveScript(const QString& path, const ScriptDraft& draft);
void saveSkillBeside(const QString& scriptPath, const ScriptDraft& draft, const Session& session);

} // namespace tokenspot
