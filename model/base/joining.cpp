#include "model/base/joining.h"

#include "model/base/tr.h"

namespace tokenspot {

QString joinSentences(const QStringList& sentences)
{
    QString text;
    for (const QString& sentence : sentences) {
        if (!text.isEmpty() && !sentence.isEmpty() && !QStringView(u"。！？）").contains(text.back()))
            text += ' ';
        text += sentence;
    }
    return text;
}

QString joinList(const QStringList& items)
{
    return items.join(Tr::tr(", ", "between the items of a list"));
}

} // namespace tokenspot
