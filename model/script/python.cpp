#include "model/script/python.h"

#include <QRegularExpression>

#include <algorithm>

namespace tokenspot {
namespace {

/// Chinese has no spaces, so only alphabetic scripts can continue a word.
bool continuesWord(QChar one, QChar other)
{
    const auto isWordy = [](QChar c) { return (c.isLetterOrNumber() && c.script() != QChar::Script_Han) || c == '_'; };
    return isWordy(one) && isWordy(other);
}

/// The parameter with the longest recorded value that stands at `position` as whole words.
const ScriptParameter* parameterAt(const QString& text, qsizetype position, const ScriptParameters& parameters)
{
    const ScriptParameter* longest = nullptr;
    for (const ScriptParameter& parameter : parameters) {
        const qsizetype end = position + parameter.recorded.size();
        const bool matches = end > position && QStringView(text).sliced(position).startsWith(parameter.recorded) &&
                             (position == 0 || !continuesWord(text[position - 1], text[position])) &&
                             (end == text.size() || !continuesWord(text[end - 1], text[end]));
        if (matches && (!longest || parameter.recorded.size() > longest->recorded.size()))
            longest = &parameter;
    }
    return longest;
}

/// Where the parts of a web address begin that a search word can be in. 0 for other text.
qsizetype endOfHost(const QString& text)
{
    static const QRegularExpression host(R"(^https?://[^/?#\s]*)");
    return host.match(text).capturedLength();
}

QString shellReference(qsizetype number, QChar openQuote)
{
    QString reference = "${" + QString::number(number) + '}';
    if (openQuote == '"')
        return reference;
    return openQuote == '\'' ? "'\"" + reference + "\"'" : '"' + reference + '"';
}

} // namespace

QString pythonString(const QString& text)
{
    QString literal = "\"";
    for (const char32_t character : text.toUcs4()) {
        if (character == '"' || character == '\\')
            literal += QString('\\') + QChar(character);
        else if (character == '\n')
            literal += "\\n";
        else if (QChar::isPrint(character) && (character == ' ' || !QChar::isSpace(character)))
            literal += QString::fromUcs4(&character, 1);
        else // Also marks that change the direction of writing: the draft must read as it runs.
            literal += "\\U" + QString::number(character, 16).rightJustified(8, '0');
    }
    return literal + '"';
}

QString pythonText(const QString& text, const ScriptParameters& parameters)
{
    if (const ScriptParameter* whole = parameterAt(text, 0, parameters); whole && whole->recorded == text)
        return whole->name;

    const qsizetype hostLength = endOfHost(text);
    QStringList parts;
    qsizetype literalStart = 0;
    for (qsizetype position = hostLength; position < text.size(); ++position) {
        const ScriptParameter* parameter = parameterAt(text, position, parameters);
        if (!parameter)
            continue;
        if (position > literalStart)
            parts << pythonString(text.sliced(literalStart, position - literalStart));
        parts << (hostLength > 0 ? "quote(" + parameter->name + ", safe=\"\")" : parameter->name);
        literalStart = position + parameter->recorded.size();
        position = literalStart - 1;
    }
    if (literalStart < text.size() || parts.isEmpty())
        parts << pythonString(text.sliced(literalStart));
    return parts.join(" + ");
}

QStringList pythonShellArguments(const QString& command, const ScriptParameters& parameters)
{
    // Here a second interpreter would read an argument as code, or the quoting below does not apply.
    static const QRegularExpression interprets(
        R"(<<|\$[('\[]|`|\b(eval|ssh|awk|sed)\b|\b(\w*sh|python[\d.]*|node|perl|ruby)\s+-\w*[ce]\b)");
    if (command.contains(interprets))
        return {pythonString(command)};

    QString rewritten;
    QStringList used;
    QChar openQuote;
    for (qsizetype position = 0; position < command.size();) {
        const QChar character = command[position];
        const ScriptParameter* parameter = position > 0 ? parameterAt(command, position, parameters) : nullptr;
        if (parameter && !parameter->recorded.contains('"') && !parameter->recorded.contains('\'')) {
            if (!used.contains(parameter->name))
                used << parameter->name;
            rewritten += shellReference(used.indexOf(parameter->name) + 1, openQuote);
            position += parameter->recorded.size();
            continue;
        }
        if (character == openQuote)
            openQuote = QChar();
        else if (openQuote.isNull() && (character == '"' || character == '\''))
            openQuote = character;
        const qsizetype length = character == '\\' && openQuote != '\'' ? 2 : 1;
        rewritten += command.mid(position, length);
        position += length;
    }
    return QStringList{pythonString(rewritten)} + used;
}

QString Statement::text() const
{
    const QStringList pieces = code.split(slot);
    QString line = pieces.front();
    for (qsizetype index = 0; index < values.size(); ++index)
        line += values[index] + pieces[index + 1];
    return line;
}

} // namespace tokenspot
