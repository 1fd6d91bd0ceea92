#include "model/script/script.h"

#include "model/base/failure.h"
#include "model/base/files.h"
#include "model/base/tr.h"
#include "model/import/load.h"
#include "model/import/overwrite_guard.h"
#include "model/script/recorded_call.h"
#include "model/script/translation.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace tokenspot {
namespace {

/// The parts of a script, gathered in any order.
struct Module {
    QStringList imports;
    QStringList constants;
    QStringList functions;

    /// A file of resources/script: its imports, two blank lines, and its function.
    void addHelper(const QString& name)
    {
        constexpr qint64 maxBytes = 10'000;
        QStringList parts = readTextFile(":/script/" + name + ".py.in", maxBytes).split("\n\n\n");
        functions << parts.takeLast().trimmed();
        imports += parts.join('\n').split('\n', Qt::SkipEmptyParts);
    }

    QString importBlock() const
    {
        QStringList lines = imports;
        lines.sort();
        lines.removeDuplicates();
        if (lines.contains("from playwright.sync_api import Page, sync_playwright"))
            lines.removeAll("from playwright.sync_api import Page");
        static const QRegularExpression standard("^from (?!playwright|claude_agent_sdk)");
        static const QRegularExpression installed("^from (playwright|claude_agent_sdk)");
        static const QRegularExpression whole("^import ");
        return ((lines.filter(whole) + lines.filter(standard)).join('\n') + "\n\n" + lines.filter(installed).join('\n'))
            .trimmed();
    }

    QString text() const
    {
        const QString head = "#!/usr/bin/env python3\n"
                             R"("""A draft that Tokenspot made from a recorded run. Read it before you run it.""")";
        const QString top = QStringList{head, importBlock(), constants.join('\n')}.join("\n\n").trimmed();
        return top + "\n\n\n" + functions.join("\n\n\n") + "\n\n\nif __name__ == \"__main__\":\n    main()\n";
    }
};

/// All code of the steps that is not a string, to look up which names they use.
QString namesIn(const std::vector<StepCode>& steps)
{
    static const QRegularExpression literal(R"("(?:[^"\\]|\\.)*+")");
    QString code;
    for (const StepCode& step : steps) {
        for (const Statement& statement : step.statements)
            code += statement.text().remove(literal) + '\n';
    }
    return code;
}

bool mentions(const QString& code, const QString& name)
{
    return code.contains(QRegularExpression("\\b" + name + "\\b"));
}

std::vector<const Payload*> skillBodiesOf(const Session& session)
{
    std::vector<const Payload*> bodies;
    for (const RequestId request : session.threads[mainThread].requests) {
        for (const PayloadId id : session.requests[request].entered) {
            const Payload& payload = session.payloads[id];
            const bool isNew = std::ranges::count(bodies, payload.source, &Payload::source) == 0;
            if (payload.kind == PayloadKind::SkillBody && payload.hash != 0 && isNew)
                bodies.push_back(&payload);
        }
    }
    return bodies;
}

QString skillConstant(const Session& session)
{
    QStringList lines;
    for (const Payload* body : skillBodiesOf(session)) {
        for (const QString& line : readPayloadText(session, *body).split('\n', Qt::SkipEmptyParts)) {
            if (!line.startsWith("ARGUMENTS: ")) // The client appends those of the recorded run.
                lines << "    " + pythonString(line + '\n');
        }
    }
    return lines.isEmpty() ? "SKILL = \"\"" : "SKILL = (\n" + lines.join('\n') + "\n)";
}

QString runFunction(const std::vector<StepCode>& steps, const ScriptParameters& parameters, bool usesBrowser)
{
    QStringList signature = usesBrowser ? QStringList{"page: Page"} : QStringList();
    for (const ScriptParameter& parameter : parameters)
        signature << parameter.name + ": str";
    QStringList lines{"def run(" + signature.join(", ") + ") -> None:", "seen: list[str] = []"};
    lines += layOutSteps(steps);
    if (steps.empty() || !steps.back().statements.back().code.startsWith("print("))
        lines << "print(*seen[-1:])";
    return lines.join("\n    ");
}

QString mainFunction(const ScriptParameters& parameters, bool usesBrowser)
{
    QStringList lines{"def main() -> None:", "parser = argparse.ArgumentParser(description=__doc__)"};
    QStringList arguments = usesBrowser ? QStringList{"page"} : QStringList();
    for (const ScriptParameter& parameter : parameters) {
        lines << QString(R"(parser.add_argument("%1", nargs="?", default=%2))")
                     .arg(parameter.name, pythonString(parameter.recorded));
        arguments << "arguments." + parameter.name;
    }
    lines << (parameters.empty() ? "parser.parse_args()" : "arguments = parser.parse_args()");
    lines << "if isinstance(sys.stdout, io.TextIOWrapper):"
          << R"(    sys.stdout.reconfigure(encoding="utf-8")  # Not the default for a pipe on Windows.)";
    const QString call = "run(" + arguments.join(", ") + ')';
    lines += usesBrowser ? QStringList{"with open_page() as page:", "    " + call} : QStringList{call};
    return lines.join("\n    ");
}

void addHelpers(Module& module, const QString& names, const Session& session, const ScriptOptions& options)
{
    for (const char* helper : {"shell", "powershell", "read", "snapshot", "follow", "stop", "choose"}) {
        if (mentions(names, helper))
            module.addHelper(helper);
    }
    if (mentions(names, "page"))
        module.addHelper("browser");
    if (mentions(names, "quote"))
        module.imports << "from urllib.parse import quote";
    if (mentions(names, "task")) {
        const QString& recorded = session.requests[session.threads[mainThread].requests.last()].charge.model;
        module.constants << "MODEL = " + pythonString(options.model.isEmpty() ? recorded : options.model)
                         << skillConstant(session);
        module.addHelper("judge");
        module.addHelper(options.client == ModelClient::AgentSdk ? "agent_sdk" : "openai_compatible");
    }
}

void requireText(const Session& session)
{
    const IndexRange<RequestId> requests = session.threads[mainThread].requests;
    if (requests.empty())
        throw Failure(Tr::tr("This session has no steps to make a script of."));
    // A snapshot, or a transcript that is gone, is refused here with its reason, rather than at every step.
    for (const RequestId request : requests) {
        const Payload& reply = session.payloads[session.requests[request].reply.back()];
        if (reply.hash != 0) {
            readPayloadText(session, reply);
            return;
        }
    }
    throw Failure(Tr::tr("A script needs the text of the calls, which this session does not hold."));
}

} // namespace

ScriptDraft draftScript(const Ledger& ledger, const std::vector<RequestId>& scripted,
                        const std::vector<LedgerPtr>& loaded, const ScriptOptions& options)
{
    const Session& session = *ledger.session;
    requireText(session);
    ScriptParameters parameters = findParameters(session, otherRunsOf(ledger, loaded));
    const Translation translation = translateSteps(session, scripted, parameters);
    const QString names = namesIn(translation.steps);
    std::erase_if(parameters, [&](const ScriptParameter& parameter) { return !mentions(names, parameter.name); });

    const bool usesBrowser = mentions(names, "page");
    Module module{.imports = {"import argparse", "import io", "import sys"}};
    module.functions << runFunction(translation.steps, parameters, usesBrowser);
    addHelpers(module, names, session, options);
    module.functions << mainFunction(parameters, usesBrowser);
    return {module.text(), parameters, translation.judgementSteps, translation.notices};
}

QStringList unfinishedParts(const ScriptDraft& draft)
{
    constexpr qsizetype mostShown = 3;
    QStringList lines;
    for (const Notice& notice : draft.notices)
        lines << notice.message;
    if (lines.size() <= mostShown)
        return lines;
    return lines.first(mostShown) << Tr::tr("You also have to finish %n later step(s).", nullptr,
                                            lines.size() - mostShown);
}

QString draftSkill(const Session& session, const ScriptDraft& draft, const QString& scriptName)
{
    static const QRegularExpression notInName("[^a-z0-9]+");
    static const QRegularExpression plainFileName(R"(\A[\w.-]+\z)");
    constexpr qsizetype longestName = 64;
    const std::vector<const Payload*> skills = skillBodiesOf(session);
    const QString title = skills.empty() ? scriptName.section('.', 0, 0) : skills.front()->source.section(':', -1);
    const QString name = title.toLower().left(longestName).split(notInName, Qt::SkipEmptyParts).join('-');

    QString command = "python3 " + (scriptName.contains(plainFileName)
                                        ? scriptName
                                        : '\'' + scriptName.simplified().replace('\'', R"('\'')") + '\'');
    QStringList examples;
    for (const ScriptParameter& parameter : draft.parameters) {
        command += " <" + parameter.name + '>';
        examples << '<' + parameter.name + "> was " + pythonString(parameter.recorded);
    }
    // YAML reads Python's escapes in a double-quoted string too.
    return QStringList{"---",
                       "name: " + (name.isEmpty() ? "recorded-task" : name),
                       "description: " + pythonString("Use for requests such as: " + session.title),
                       "---",
                       "",
                       "Run `" + command + "`, with the script's full path: it is in this skill's folder.",
                       examples.isEmpty()
                           ? "It takes no arguments."
                           : "Take the arguments from the request; in an earlier run, " + examples.join(" and ") + '.',
                       "Report what it prints.\n"}
        .join('\n');
}

void saveScript(const QString& path, const ScriptDraft& draft)
{
    refuseToOverwriteInput(path);
    writeFileAtomically(path, draft.python.toUtf8());
}

void saveSkillBeside(const QString& scriptPath, const ScriptDraft& draft, const Session& session)
{
    const QFileInfo script(scriptPath);
    const QString path = script.dir().filePath("SKILL.md");
    if (QFileInfo::exists(path))
        throw Failure(Tr::tr("The script is saved, but %1 exists already, and Tokenspot never changes a skill.")
                          .arg(QDir::toNativeSeparators(path)));
    writeFileAtomically(path, draftSkill(session, draft, script.fileName()).toUtf8());
}

} // namespace tokenspot
