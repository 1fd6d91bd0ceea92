#pragma once

#include <QString>

#include <string_view>

namespace tokenspot {

std::string_view trimmed(std::string_view text);

/// The start of a text on one line, short enough for a label.
QString firstWords(std::string_view text);

/// A path with forward slashes, relative to `folder` where it lies inside.
QString shortPath(std::string_view path, std::string_view folder);

/// What stands between <tag> and </tag>.
std::string_view tagContent(std::string_view text, std::string_view tag);

/// The name of the tag that a text starts with, if any.
std::string_view leadingTag(std::string_view text);

} // namespace tokenspot
