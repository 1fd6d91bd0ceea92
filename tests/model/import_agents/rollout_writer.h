#pragma once

#include "tests/model/import_agents/checks.h"

namespace tokenspot::test::agents {

/// Writes a synthetic Codex rollout, a record every two seconds unless told otherwise.
class RolloutWriter {
public:
    explicit RolloutWriter(const QString& thread, const QString& moreFields = {}, double start = 0) : m_seconds(start)
    {
        header(thread, moreFields).record("turn_context", "{'model':'gpt-5.5'}").pace(2);
    }

    RolloutWriter& pace(double seconds)
    {
        m_pace = seconds;
        return *this;
    }

    RolloutWriter& record(const QString& type, const QString& payload)
    {
        m_seconds += m_pace;
        m_text += jsonLine(QString("{'timestamp':'%1','ordinal':%2,'type':'%3','payload':%4}")
                               .arg(stamp(m_seconds), QString::number(m_ordinal++), type, payload));
        return *this;
    }

    RolloutWriter& header(const QString& thread, const QString& moreFields = {})
    {
        return record("session_meta", "{'id':'" + thread + "','cwd':'/work/shop'" + moreFields + '}');
    }

    RolloutWriter& say(const QString& role, const QString& text)
    {
        return record("response_item", "{'type':'message','role':'" + role + "','content':[{'text':'" + text + "'}]}");
    }

    RolloutWriter& call(const QString& tool, const QString& arguments)
    {
        return record("response_item", QString("{'type':'function_call','call_id':'c%1','name':'%2','arguments':%3}")
                                           .arg(QString::number(++m_calls), tool, arguments));
    }

    RolloutWriter& output(const QString& text)
    {
        return record("response_item", QString("{'type':'function_call_output','call_id':'c%1','output':'%2'}")
                                           .arg(QString::number(m_calls), text));
    }

    RolloutWriter& tokenCount(int input, int runningInput)
    {
        return record("event_msg", "{'type':'token_count','info':{'last_token_usage':" + usage(input) +
                                       ",'total_token_usage':" + usage(runningInput) + "}}");
    }

    RolloutWriter& usageRecord(const QString& response, int input)
    {
        return record("token_usage_record", "{'response_id':'" + response + "','usage':" + usage(input) + '}');
    }

    RolloutWriter& turn(const QString& prompt, int input, int runningInput)
    {
        return say("user", prompt).say("assistant", "Done.").tokenCount(input, runningInput);
    }

    const QByteArray& text() const { return m_text; }

private:
    static QString usage(int input) { return QString("{'input_tokens':%1,'output_tokens':10}").arg(input); }

    QByteArray m_text;
    double m_seconds;
    double m_pace = 0;
    int m_ordinal = 0;
    int m_calls = 0;
};

} // namespace tokenspot::test::agents
