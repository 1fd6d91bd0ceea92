#include "app/cli/sharing.h"

#include "model/base/tr.h"
#include "model/report/share/rendering.h"

namespace tokenspot {

QCommandLineOption shareOption()
{
    return {"share", Tr::tr("Also write the result as a page (.html) or as Markdown (.md)."), "FILE"};
}

QCommandLineOption withTextOption()
{
    return {"with-text", Tr::tr("Let the page or the Markdown quote messages and reviewed lines.")};
}

MessageText messageTextOf(const Invocation& invocation)
{
    return invocation.options.isSet("with-text") ? MessageText::Include : MessageText::Omit;
}

void shareIfAsked(const Invocation& invocation, const std::function<Document(MessageText)>& document)
{
    if (!invocation.options.isSet("share"))
        return;
    const QString path = invocation.options.value("share");
    const DocumentFormat format = documentFormatOf(path);
    writeDocument(document(messageTextOf(invocation)), path, format);
}

} // namespace tokenspot
