#pragma once

#include "model/script/script.h"

/// The only ways in which recorded text enters a script: each gives a Python expression in which it is quoted.
namespace tokenspot {

using ScriptParameters = std::vector<ScriptParameter>;

QString pythonString(const QString& text);

/// A text with the parameters in place of their recorded values. Within a web address they are percent-encoded.
QString pythonText(const QString& text, const ScriptParameters& parameters);

/// A Bash command that refers to the parameters as $1, $2, ..., followed by those that it uses.
QStringList pythonShellArguments(const QString& command, const ScriptParameters& parameters);

/// A line of Python. Its values are kept apart from its code, so that lines which differ only in them can be looped.
struct Statement {
    static constexpr QChar slot = u'\x1';

    QString code;       ///< Holds no recorded text, and a `slot` for each value.
    QStringList values; ///< Python expressions.

    QString text() const;
};

/// The statements of one step.
struct StepCode {
    int number = 0;
    std::vector<Statement> statements;
};

/// The lines of a function's body, without its indentation, in which repeated steps have become loops.
QStringList layOutSteps(const std::vector<StepCode>& steps);

} // namespace tokenspot
