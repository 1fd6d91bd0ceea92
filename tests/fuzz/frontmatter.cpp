#include "model/skills/frontmatter.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    const QString text = QString::fromUtf8(data, static_cast<qsizetype>(size));
    const tokenspot::Frontmatter frontmatter = tokenspot::readFrontmatter(text);
    if (frontmatter.bodyOffset < 0 || frontmatter.bodyOffset > text.size())
        qFatal("The body lies outside the text.");
    return 0;
}
