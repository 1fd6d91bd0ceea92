#pragma once

#include <QString>

namespace tokenspot {

enum class Language { System, English, Chinese };

/// "en" or "zh_CN", as --lang takes them. Throws a Failure for any other.
Language languageNamed(const QString& name);

/// Translates the texts made from now on, Qt's own among them. Needs the application object.
void applyLanguage(Language language);

/// English or Chinese, never System.
Language currentLanguage();

} // namespace tokenspot
