#include "model/session/payload.h"

namespace tokenspot {

Category Payload::category() const
{
    using enum PayloadKind;
    switch (kind) {
    case SystemPrompt:
    case ToolDefinition:
    case UnrecordedStart: return Category::System;
    case RuleFile: return Category::Rules;
    case SkillListing:
    case SkillBody:
    case SkillDocument:
    case SkillFile: return Category::Skills;
    case Prompt: return Category::Prompts;
    case ReplyText:
    case Thinking:
    case ToolCall:
    case ExtraPass: return Category::Replies;
    case ToolResult: return Category::Tools;
    case Reminder:
    case UnrecordedRestore:
    case ServerNotes: return Category::Harness;
    case Summary:
    case CompactionCall: return Category::Summary;
    case Unitemised:
    case OpaqueCall:
    case Unexplained: break;
    }
    return Category::Unexplained;
}

bool Payload::isPreamble() const
{
    return category() == Category::System;
}

} // namespace tokenspot
