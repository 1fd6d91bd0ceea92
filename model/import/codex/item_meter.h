#pragma once

#include "model/import/codex/shell_command.h"
#include "model/import/common/piece.h"

#include <map>

namespace tokenspot::codex {

/// Measures what the model saw or wrote: the items of the Responses API.
class ItemMeter {
public:
    void use(TextMeter& meter) { m_pieces.use(meter); }
    void setWorkingFolder(std::string_view folder) { m_workingFolder = folder; }

    Pieces measure(Json item);
    Piece measureInstructions(std::string_view text) const;
    Piece measureSummary(std::string_view text) const;

    /// The lines at which a skill's text could not be told from the output of other commands.
    const std::vector<std::int32_t>& blurredSkillLines() const { return m_blurredSkillLines; }

private:
    Pieces measureMessage(Json message);
    /// Nothing where a person wrote the text.
    Pieces measureClientText(std::string_view text, std::string_view kind);
    Pieces measureListing(std::string_view text);
    Pieces measureTools(Json tools, std::string_view space) const;
    Piece measureCall(Json item);
    Piece measureShellCall(std::string_view id, const ToolName& name, const QString& command);
    Pieces measureOutput(Json item);
    Pieces measureSkillOutput(std::string_view id, std::string_view output, const ShellReads& skills);
    QString skillIn(const QString& folder) const;

    PieceMeter m_pieces;
    std::string m_workingFolder;
    QStringList m_listedSkills;
    std::map<std::string, ShellReads, std::less<>> m_skillReadsByCall;
    std::vector<std::int32_t> m_blurredSkillLines;
};

} // namespace tokenspot::codex
