#pragma once

#include <QRegularExpression>

/// Cues in a skill's own words, in English and Chinese. Text in another language has none, and raises nothing.
namespace tokenspot {

/// Matches English alternatives as whole words in any case, and Chinese ones anywhere.
QRegularExpression cue(const char* english, const char* chinese);

/// "For example", "never do this": what follows is shown and not asked for.
bool introducesExample(const QString& leadIn);
QString lastSentenceOf(const QString& text);
bool forbids(const QString& sentence);
bool asksToRun(const QString& leadIn);

bool isShellLanguage(const QString& fenceLanguage);
/// A shell, or a language in which an agent runs code as it stands.
bool isScriptLanguage(const QString& fenceLanguage);

} // namespace tokenspot
