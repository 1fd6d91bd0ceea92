#include "app/cli/command.h"

#include "model/base/failure.h"
#include "model/base/tr.h"

namespace tokenspot {

std::int64_t positiveOption(const Invocation& invocation, const QString& name)
{
    const QString text = invocation.options.value(name);
    const std::int64_t value = text.toLongLong();
    if (value < 1)
        throw Failure(Tr::tr("--%1 takes a whole number from 1, not \"%2\".").arg(name, text));
    return value;
}

} // namespace tokenspot
