#include "model/report/share/document.h"

#include "model/base/numbers.h"
#include "model/base/tr.h"

namespace tokenspot {

QString basisLabel(Basis basis)
{
    switch (basis) {
    case Basis::Reported: return Tr::tr("reported");
    case Basis::Estimated: return Tr::tr("estimated");
    case Basis::Projected: break;
    }
    return Tr::tr("projected");
}

QString basisMeaning(Basis basis)
{
    switch (basis) {
    case Basis::Reported:
        return Tr::tr("Reported figures are counts that the agent recorded, and what they cost at list prices.");
    case Basis::Estimated: return Tr::tr("Estimated figures rest on the size of a text, estimated from its bytes.");
    case Basis::Projected: break;
    }
    return Tr::tr("Projected figures describe a run that did not take place.");
}

void Document::Section::addFigures(const std::vector<Fact>& facts, Basis basis, const QString& figureSource)
{
    for (const Fact& fact : facts)
        figures.push_back({fact, basis, figureSource});
}

void Document::Section::shortenTable(std::size_t mostRows)
{
    if (table.rows.size() <= mostRows)
        return;
    sentences += Tr::tr("The table has the first %1 of %Ln row(s).", nullptr, std::ssize(table.rows))
                     .arg(formatCount(static_cast<std::int64_t>(mostRows)));
    table.rows.resize(mostRows);
}

QString documentColophon()
{
    return Tr::tr("Made with Tokenspot %1.").arg(TOKENSPOT_VERSION);
}

} // namespace tokenspot
