#include "model/skills/problem.h"

#include "model/base/tr.h"

namespace tokenspot {

const char* severityKey(Severity severity)
{
    switch (severity) {
    case Severity::Error: return "error";
    case Severity::Warning: return "warning";
    case Severity::Note: break;
    }
    return "note";
}

QString severityLabel(Severity severity)
{
    switch (severity) {
    case Severity::Error: return Tr::tr("Error");
    case Severity::Warning: return Tr::tr("Warning");
    case Severity::Note: break;
    }
    return Tr::tr("Note");
}

} // namespace tokenspot
