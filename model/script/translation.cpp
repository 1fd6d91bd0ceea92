#include "model/script/translation.h"

#include "model/base/failure.h"
#include "model/base/tr.h"
#include "model/import/load.h"
#include "model/script/playwright.h"
#include "model/script/recorded_call.h"
#include "model/steps/step_facts.h"

#include <algorithm>

namespace tokenspot {
namespace {

using Statements = std::vector<Statement>;

/// `code` has a "{}" for each value.
Statement statement(QString code, QStringList values = {})
{
    return {code.replace("{}", Statement::slot), std::move(values)};
}

bool takesSnapshot(const ToolCall& call)
{
    return call.action == ToolAction::Browser && call.tool.endsWith("snapshot");
}

bool fillsForm(const ToolCall& call)
{
    return call.action == ToolAction::Browser && (call.tool.endsWith("type") || call.tool.contains("fill"));
}

bool leavesNoTrace(const ToolCall& call)
{
    return prepares(call) || call.action == ToolAction::Plan || call.tool == "browser_close";
}

/// The functions that translate a call throw Failure, with the reason, where they cannot.
class StepTranslator {
public:
    StepTranslator(const Session& session, const std::vector<RequestId>& scripted, const ScriptParameters& parameters)
        : m_session(session), m_scripted(scripted.begin(), scripted.end()), m_parameters(parameters)
    {
    }

    Translation translate()
    {
        for (const RequestId id : m_session.threads[mainThread].requests) {
            notePrompt(m_session.requests[id]);
            Statements statements = m_session.requests[id].toolCalls.empty() ? answer(id) : calls(id);
            if (!statements.empty())
                m_translation.steps.push_back({m_session.requestNumber(id), std::move(statements)});
        }
        return m_translation;
    }

private:
    bool isScripted(RequestId id) const { return m_scripted.contains(id); }

    void notePrompt(const Request& request)
    {
        for (const PayloadId id : request.entered) {
            if (m_session.payloads[id].kind == PayloadKind::Prompt && m_session.payloads[id].hash != 0)
                m_prompt = id;
        }
    }

    QString task() const
    {
        return pythonText(m_prompt ? readPayloadText(m_session, m_session.payloads[m_prompt]) : "", m_parameters);
    }

    void addNotice(RequestId id, const QString& message)
    {
        const Locator& place = m_session.requests[id].locator;
        m_translation.notices.push_back({message, m_session.files.value(place.file), place.line});
    }

    Statements answer(RequestId id)
    {
        if (isScripted(id)) {
            addNotice(id, Tr::tr("Step %1 prints the last result as it is. Write the code that makes an answer of it.")
                              .arg(m_session.requestNumber(id)));
            return {statement("print(*seen[-1:])")};
        }
        ++m_translation.judgementSteps;
        return {statement("task = {}", {task()}),
                statement(R"(print(judge(task, seen, "Give the answer for the user.")))")};
    }

    Statements calls(RequestId id)
    {
        Statements statements;
        bool awaitsJudgement = !isScripted(id);
        for (const ToolCall& call : m_session.requests[id].toolCalls) {
            if (leavesNoTrace(call) || (takesSnapshot(call) && !awaitsJudgement && onlyLocatesFields(id)))
                continue;
            try {
                Statements more = translateCall(call);
                if (std::exchange(awaitsJudgement, false))
                    more = withJudgement(call, more);
                statements.insert(statements.end(), more.begin(), more.end());
            } catch (const Failure& failure) {
                statements.push_back(stop(id, call, failure.message()));
                break;
            }
        }
        return statements;
    }

    /// The model looked at the page to find a form's fields, which the script's locators find by themselves.
    bool onlyLocatesFields(RequestId id) const
    {
        return m_session.threads[mainThread].requests.contains(id + 1) && isScripted(id + 1) &&
               std::ranges::any_of(m_session.requests[id + 1].toolCalls, fillsForm);
    }

    Statement stop(RequestId id, const ToolCall& call, const QString& reason)
    {
        const QString number = QString::number(m_session.requestNumber(id));
        addNotice(id, Tr::tr("The script stops at step %1. %2").arg(number, reason));
        return statement("stop(\"Step " + number + "\", {}, {})",
                         {pythonString(reason), pythonString(m_session.payloads[call.call].name)});
    }

    Statements translateCall(const ToolCall& call) const
    {
        // This includes calls that the user refused to allow.
        if (call.failed || !call.result)
            throw Failure(Tr::tr("The call did not succeed in the recorded run."));
        switch (call.action) {
        case ToolAction::Shell: return {shell(call)};
        case ToolAction::Read: return {read(call)};
        case ToolAction::Browser: return browse(call);
        case ToolAction::Edit: throw Failure(Tr::tr("It edits a file, which needs the model."));
        default: throw Failure(Tr::tr("Only shell commands, file reads and Playwright calls can be translated."));
        }
    }

    Statement shell(const ToolCall& call) const
    {
        const QString command = commandOf(readArguments(m_session, call));
        if (command.isEmpty())
            throw Failure(Tr::tr("The command is recorded in an unknown form."));
        if (call.tool == "PowerShell")
            return statement("seen.append(powershell({}))", {pythonString(command)});
        const QStringList arguments = pythonShellArguments(command, m_parameters);
        return statement("seen.append(shell({}" + QString(", {}").repeated(arguments.size() - 1) + "))", arguments);
    }

    Statement read(const ToolCall& call) const
    {
        const QJsonObject arguments = readArguments(m_session, call);
        const QString path = arguments["file_path"].toString(m_session.payloads[call.call].path);
        if (path.isEmpty())
            throw Failure(Tr::tr("The file's path is recorded in an unknown form."));
        QString code = "seen.append(read({}";
        QStringList values{pythonText(path, m_parameters)};
        for (const QString key : {"offset", "limit"}) {
            if (const int lines = arguments[key].toInt(); lines > 0) {
                code += ", " + key + "={}";
                values << QString::number(lines);
            }
        }
        return statement(code + "))", values);
    }

    Statements browse(const ToolCall& call) const
    {
        if (takesSnapshot(call))
            return {statement("seen.append(snapshot(page))")};
        const Payload& result = m_session.payloads[call.result];
        const QString code = result.hash == 0 ? "" : recordedPlaywrightCode(readPayloadText(m_session, result));
        if (const auto statements = translatePlaywright(code, m_parameters))
            return *statements;
        const QString url = readArguments(m_session, call).value("url").toString();
        if (call.tool.contains("navigate") && url.contains("://"))
            return {statement("page.goto({})", {pythonText(url, m_parameters)})};
        throw Failure(code.isEmpty() ? Tr::tr("The browser's server recorded no Playwright code for it.")
                                     : Tr::tr("Its Playwright code is more than a chain of plain calls."));
    }

    /// The model chooses the last value of a browser action: the link, the button or the text to type.
    Statements withJudgement(const ToolCall& call, Statements recorded)
    {
        if (call.action != ToolAction::Browser)
            throw Failure(
                Tr::tr("It is left to the model, and a draft never lets a model choose a command or a file."));
        ++m_translation.judgementSteps;
        Statements statements{statement("task = {}", {task()})};
        Statement& action = recorded.front();
        if (action.values.isEmpty()) {
            statements.push_back(statement(R"(seen.append(judge(task, seen, "Note what matters for the task.")))"));
        } else {
            const QString example = std::exchange(action.values.back(), "VALUE");
            statements.push_back(
                statement("choice = choose(task, seen, {}, {})", {pythonString(action.text()), example}));
            action.values.back() = "choice";
            if (action.code.startsWith("page.goto("))
                action = statement("follow(page, choice)");
        }
        statements.insert(statements.end(), recorded.begin(), recorded.end());
        return statements;
    }

    const Session& m_session;
    std::set<RequestId> m_scripted;
    const ScriptParameters& m_parameters;
    PayloadId m_prompt; ///< The latest.
    Translation m_translation;
};

} // namespace

Translation translateSteps(const Session& session, const std::vector<RequestId>& scripted,
                           const ScriptParameters& parameters)
{
    return StepTranslator(session, scripted, parameters).translate();
}

} // namespace tokenspot
