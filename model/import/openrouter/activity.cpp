#include "model/import/openrouter/activity.h"

#include "model/base/failure.h"
#include "model/base/files.h"
#include "model/base/tr.h"
#include "model/import/openrouter/csv_rows.h"

#include <QDateTime>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <cmath>

namespace tokenspot::openrouter {
namespace {

QString columnKey(const QString& heading)
{
    return heading.simplified().toLower().replace(' ', '_').replace('-', '_');
}

/// A row's cells by the names of their columns. A cell that makes no sense throws Failure.
class Row {
public:
    Row(const QStringList& columns, const QStringList& cells) : m_columns(columns), m_cells(cells) {}

    QString text(const char* column) const { return m_cells.value(m_columns.indexOf(QLatin1String(column))); }

    /// A count is whole, so any mark before three digits groups thousands.
    Tokens tokens(const char* column) const
    {
        static const QRegularExpression grouped(R"(^[1-9]\d{0,2}([^\dEe]\d{3})+([.,]0{1,2})?$)");
        static const QRegularExpression groupMark(R"(\D(?=\d{3}))");
        QString digits = text(column);
        if (digits.contains(grouped))
            digits.remove(groupMark);
        const double count = digits.isEmpty() ? 0 : number(column, digits, 2e9);
        if (count != std::floor(count))
            refuse(column);
        return static_cast<Tokens>(count);
    }

    /// No request costs a thousand dollars, so a comma is a decimal one.
    std::optional<NanoUsd> money(const char* column) const
    {
        const QString amount = text(column).remove("USD").remove("US$").remove('$').trimmed();
        if (amount.isEmpty())
            return std::nullopt;
        return std::llround(number(column, amount, 1e5) * oneDollar);
    }

    /// A spreadsheet writes the date in its own order, or drops it. The id holds the same moment, to the second.
    Milliseconds time() const
    {
        static const QRegularExpression secondsInId(R"(^gen-(?:[a-z]+-)?(\d{10})-)");
        const Milliseconds fromId = secondsInId.match(text("generation_id")).captured(1).toLongLong() * 1000;
        QDateTime written = QDateTime::fromString(text("created_at").replace(' ', 'T'), Qt::ISODateWithMs);
        if (written.timeSpec() == Qt::LocalTime)
            written = QDateTime::fromString(text("created_at").replace(' ', 'T') + 'Z', Qt::ISODateWithMs);
        if (written.isValid() && (fromId == 0 || text("created_at").count(':') >= 2))
            return written.toMSecsSinceEpoch();
        if (fromId == 0)
            throw Failure(
                Tr::tr("created_at is “%1”. Write it like 2026-01-31 23:59:00.").arg(text("created_at").left(40)));
        return fromId;
    }

private:
    double number(const char* column, const QString& digits, double most) const
    {
        bool isNumber = false;
        const double value = digits.normalized(QString::NormalizationForm_KC).replace(',', '.').toDouble(&isNumber);
        if (!isNumber || !std::isfinite(value) || value < 0 || value > most)
            refuse(column);
        return value;
    }

    [[noreturn]] void refuse(const char* column) const
    {
        throw Failure(Tr::tr("%1 is “%2”, which is not a possible value.").arg(column, text(column).left(40)));
    }

    const QStringList& m_columns;
    const QStringList& m_cells;
};

Generation generationIn(const Row& row, int number)
{
    const Tokens prompt = row.tokens("tokens_prompt");
    const Tokens cached = std::min(prompt, row.tokens("tokens_cached"));
    const Charge charge{
        .model = row.text("model_permaslug"),
        .usage = {.input = prompt - cached, .cacheRead = cached, .output = row.tokens("tokens_completion")},
        .billed = row.money("cost_total")};
    return {.request = {.id = row.text("generation_id"), .time = row.time(), .locator = {0, number}, .charge = charge},
            .key = row.text("api_key_name"),
            .app = row.text("app_name"),
            .isOnOwnKey = row.money("byok_usage_inference").value_or(0) > 0};
}

class ActivityReader {
public:
    explicit ActivityReader(QString path) : m_path(std::move(path)) {}

    void addRow(const QStringList& cells, int number)
    {
        if (std::ranges::any_of(cells, [](const QString& cell) { return columnKey(cell) == "generation_id"; }))
            setHeader(cells);
        else if (!m_columns.isEmpty() && !cells.join("").isEmpty())
            addGeneration(cells, number);
    }

    Activity take()
    {
        if (const int more = m_skipped - mostNotices; more > 0)
            m_activity.notices.push_back({Tr::tr("Skipped %n more row(s).", nullptr, more), m_path});
        return std::move(m_activity);
    }

private:
    static constexpr int mostNotices = 20;

    void setHeader(const QStringList& cells)
    {
        m_columns.clear();
        for (const QString& cell : cells)
            m_columns += columnKey(cell);
        for (const char* needed : {"cost_total", "tokens_prompt", "tokens_completion", "model_permaslug"}) {
            if (m_columns.count(QLatin1String(needed)) != 1)
                throw Failure(Tr::tr("This OpenRouter export needs exactly one column named %1.").arg(needed));
        }
    }

    void addGeneration(const QStringList& cells, int number)
    {
        try {
            const Row row(m_columns, cells);
            if (row.text("model_permaslug").isEmpty() || row.text("generation_id").isEmpty())
                throw Failure(Tr::tr("It names no request or no model."));
            if (!cells.mid(m_columns.size()).join("").isEmpty())
                throw Failure(Tr::tr("It has more cells than the header."));
            Generation generation = generationIn(row, number);
            if (!m_ids.contains(generation.request.id))
                m_ids.insert(m_activity.generations.emplace_back(std::move(generation)).request.id);
        } catch (const Failure& failure) {
            if (++m_skipped <= mostNotices)
                m_activity.notices.push_back(
                    {Tr::tr("This row was skipped. %1").arg(failure.message()), m_path, number});
        }
    }

    QString m_path;
    QStringList m_columns;
    QSet<QString> m_ids;
    int m_skipped = 0;
    Activity m_activity;
};

} // namespace

std::optional<char> separatorIn(const QString& text)
{
    static const QRegularExpression header(R"((?im)(?:^|([,;\t|]))[ "]*generation[_ -]id[ "]*(?:([,;\t|])|\r?$))");
    const QRegularExpressionMatch match = header.match(text);
    const QString separator = match.captured(2) + match.captured(1);
    return separator.isEmpty() ? std::nullopt : std::optional(separator.front().toLatin1());
}

Activity readActivity(const QString& path)
{
    constexpr qint64 maxBytes = 300'000'000;
    const QString text = readTextFile(path, maxBytes);
    ActivityReader reader(path);
    readCsvRows(text.toUtf8(), separatorIn(text).value_or(','),
                [&](const QStringList& cells, int number) { reader.addRow(cells, number); });
    return reader.take();
}

} // namespace tokenspot::openrouter
