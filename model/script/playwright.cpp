#include "model/script/playwright.h"

#include <QRegularExpression>

namespace tokenspot {
namespace {

const QStringList& knownMethods()
{
    static const QStringList names =
        QString("goto goBack goForward reload getByRole getByText getByLabel getByPlaceholder getByTestId getByTitle "
                "getByAltText locator filter nth click dblclick hover fill press pressSequentially check uncheck "
                "setChecked selectOption waitFor wheel")
            .split(' ');
    return names;
}

QString snakeCase(QString name)
{
    static const QRegularExpression capital("([A-Z])");
    return name.replace(capital, "_\\1").toLower();
}

/// The text of a string literal, given without its quotes.
std::optional<QString> unescape(const QString& body)
{
    static const QRegularExpression escape(R"(\\(u[0-9a-fA-F]{4}|x[0-9a-fA-F]{2}|.))");
    static const QString letters = R"(ntrbf\'"/)";
    static const QString meanings = "\n\t\r\b\f\\'\"/";
    QString text;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : escape.globalMatch(body)) {
        const QString code = match.captured(1);
        if (code.size() == 1 && !letters.contains(code))
            return std::nullopt;
        text += body.sliced(copied, match.capturedStart() - copied);
        text += code.size() == 1 ? meanings[letters.indexOf(code)] : QChar(code.sliced(1).toUShort(nullptr, 16));
        copied = match.capturedEnd();
    }
    return text + body.sliced(copied);
}

/// Each rule consumes its part of the line and writes the Python for it, or returns false.
class LineTranslator {
public:
    LineTranslator(QString line, const ScriptParameters& parameters) : m_rest(std::move(line)), m_parameters(parameters)
    {
    }

    std::optional<Statement> translate()
    {
        if (!take(u"await page"))
            return std::nullopt;
        m_python.code = "page";
        while (take(u".")) {
            if (!member())
                return std::nullopt;
        }
        take(u";");
        return m_rest.isEmpty() && m_python.code.endsWith(')') ? std::optional(m_python) : std::nullopt;
    }

private:
    bool take(QStringView word)
    {
        if (!m_rest.startsWith(word))
            return false;
        m_rest = m_rest.sliced(word.size()).trimmed();
        return true;
    }

    QString take(const QRegularExpression& pattern)
    {
        QString word = pattern.match(m_rest).captured();
        take(word);
        return word;
    }

    QString takeName()
    {
        static const QRegularExpression name("^[A-Za-z]+");
        return take(name);
    }

    bool member()
    {
        const QString name = takeName();
        m_python.code += '.' + snakeCase(name);
        if (name == "keyboard" || name == "mouse")
            return true;
        if (name == "first" || name == "last" || name == "contentFrame") // Properties in Python.
            return take(u"(") && take(u")");
        if (!knownMethods().contains(name) || !take(u"("))
            return false;
        m_isWord = name == "getByRole";
        m_python.code += '(';
        const bool isValid = list(u")", [this] { return take(u"{") ? options() : value(); });
        m_python.code += ')';
        return isValid;
    }

    template <typename Rule>
    bool list(QStringView closing, Rule element)
    {
        for (bool isFirst = true; !take(closing); isFirst = false) {
            if (!isFirst && !take(u","))
                return false;
            m_python.code += isFirst ? "" : ", ";
            if (!element())
                return false;
        }
        return true;
    }

    /// An object becomes keyword arguments, so it must come last and hold something.
    bool options()
    {
        static const QStringList known =
            QString("name exact state hasText level checked button modifiers timeout").split(' ');
        const auto option = [this] {
            const QString name = takeName();
            m_python.code += snakeCase(name) + '=';
            m_isWord = name == "state" || name == "button";
            return known.contains(name) && take(u":") && value();
        };
        return !m_rest.startsWith('}') && list(u"}", option) && m_rest.startsWith(')');
    }

    bool value()
    {
        static const QRegularExpression number(R"(^-?(0|[1-9][0-9]*)(\.[0-9]+)?)");
        if (take(u"[")) {
            m_python.code += '[';
            const bool isValid = list(u"]", [this] { return string(); });
            m_python.code += ']';
            return isValid;
        }
        QString plain = take(number);
        if (plain.isEmpty() && take(u"true"))
            plain = "True";
        if (plain.isEmpty() && take(u"false"))
            plain = "False";
        m_python.code += plain;
        return !plain.isEmpty() || string();
    }

    bool string()
    {
        static const QRegularExpression literal(R"(^('(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+"))");
        static const QRegularExpression word(R"(\A[a-z]+\z)");
        const QString quoted = take(literal);
        const std::optional<QString> text = quoted.isEmpty() ? std::nullopt : unescape(quoted.sliced(1).chopped(1));
        if (!text)
            return false;
        if (std::exchange(m_isWord, false)) {
            m_python.code += pythonString(*text);
            return text->contains(word);
        }
        m_python.code += Statement::slot;
        m_python.values << pythonText(*text, m_parameters);
        return true;
    }

    QString m_rest;
    const ScriptParameters& m_parameters;
    Statement m_python;
    bool m_isWord = false; ///< The next string is one of Playwright's own words, such as a role: never a parameter.
};

std::optional<Statement> translateLine(const QString& line, const ScriptParameters& parameters)
{
    static const QRegularExpression pause(
        R"(^await new Promise\(f => setTimeout\(f, ((?:0|[1-9][0-9]*)(?:\.[0-9]+)?) \* 1000\)\);?$)");
    if (const QRegularExpressionMatch match = pause.match(line); match.hasMatch())
        return Statement{"page.wait_for_timeout(" + match.captured(1) + " * 1000)", {}};
    return LineTranslator(line, parameters).translate();
}

} // namespace

QString recordedPlaywrightCode(const QString& result)
{
    static const QRegularExpression section(R"((?:\A|\n)(?:###|-) Ran Playwright code:?\n```js\n(.*?)\n```)",
                                            QRegularExpression::DotMatchesEverythingOption);
    return section.match(result).captured(1);
}

std::optional<std::vector<Statement>> translatePlaywright(const QString& javaScript, const ScriptParameters& parameters)
{
    std::vector<Statement> statements;
    for (const QString& rawLine : javaScript.split('\n')) {
        const QString line = rawLine.trimmed();
        if (line.isEmpty() || line.startsWith("//"))
            continue;
        const std::optional<Statement> statement = translateLine(line, parameters);
        if (!statement)
            return std::nullopt;
        statements.push_back(*statement);
    }
    return statements.empty() ? std::nullopt : std::optional(statements);
}

} // namespace tokenspot
