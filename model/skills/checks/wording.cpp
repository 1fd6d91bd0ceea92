#include "model/skills/checks/wording.h"

#include <QStringList>

namespace tokenspot {

QRegularExpression cue(const char* english, const char* chinese)
{
    return QRegularExpression(QString(R"(\b(?:%1)\b|%2)").arg(QString::fromUtf8(english), QString::fromUtf8(chinese)),
                              QRegularExpression::CaseInsensitiveOption);
}

bool introducesExample(const QString& leadIn)
{
    static const QRegularExpression anywhere =
        cue(R"(examples?(?!\.\w)|e\.g|for instance)", "示例|例如|例子|比如|样例|反例|❌");
    static const QRegularExpression asLabel =
        cue("samples?|templates?|patterns?|syntax|bad|wrong|incorrect", "模板|错误写法|错误做法");
    constexpr qsizetype longestLabel = 40;
    const QString heading = leadIn.section('\n', 0, 0);
    const QString sentence = lastSentenceOf(leadIn.section('\n', -1).trimmed());
    return heading.contains(anywhere) || heading.contains(asLabel) || sentence.contains(anywhere) ||
           (sentence.size() <= longestLabel && sentence.contains(asLabel)) || forbids(sentence);
}

QString lastSentenceOf(const QString& text)
{
    static const QRegularExpression end(R"((?<!e\.g)[.;!] (?=.)|[。；！](?=.))");
    return text.section(end, -1);
}

bool forbids(const QString& sentence)
{
    static const QRegularExpression words =
        cue("never|do not|don['’]t|must not|avoid", "不要|禁止|不得|切勿|严禁|避免");
    return sentence.contains(words);
}

bool asksToRun(const QString& leadIn)
{
    static const QRegularExpression words = cue("run|execute|paste", "运行|执行");
    return leadIn.contains(words);
}

bool isShellLanguage(const QString& fenceLanguage)
{
    static const QStringList names{"bash", "sh", "shell", "zsh", "console", "powershell", "pwsh", "ps1", "bat", "cmd"};
    return names.contains(fenceLanguage);
}

bool isScriptLanguage(const QString& fenceLanguage)
{
    static const QStringList names{"python", "py", "python3", "javascript", "js", "node", "typescript", "ts", "ruby"};
    return isShellLanguage(fenceLanguage) || names.contains(fenceLanguage);
}

} // namespace tokenspot
