#include "model/import/antigravity/proto.h"

#include <google/protobuf/unknown_field_set.h>

namespace tokenspot::antigravity {
namespace {

using google::protobuf::UnknownField;
using google::protobuf::UnknownFieldSet;

std::vector<const UnknownField*> fieldsIn(const UnknownFieldSet& fields, int number, UnknownField::Type type)
{
    std::vector<const UnknownField*> found;
    for (int i = 0; i < fields.field_count(); ++i) {
        if (fields.field(i).number() == number && fields.field(i).type() == type)
            found.push_back(&fields.field(i));
    }
    return found;
}

} // namespace

Proto::Proto(std::string_view bytes) : m_fields(std::make_shared<UnknownFieldSet>())
{
    if (!m_fields->ParseFromArray(bytes.data(), static_cast<int>(bytes.size())))
        m_fields->Clear();
}

bool Proto::isEmpty() const
{
    return m_fields->empty();
}

std::vector<Proto> Proto::all(int field) const
{
    std::vector<Proto> messages;
    for (const UnknownField* each : fieldsIn(*m_fields, field, UnknownField::TYPE_LENGTH_DELIMITED))
        messages.emplace_back(each->length_delimited());
    return messages;
}

std::string_view Proto::text(int field) const
{
    const auto found = fieldsIn(*m_fields, field, UnknownField::TYPE_LENGTH_DELIMITED);
    return found.empty() ? std::string_view() : found.back()->length_delimited();
}

std::uint64_t Proto::number(int field) const
{
    const auto found = fieldsIn(*m_fields, field, UnknownField::TYPE_VARINT);
    return found.empty() ? 0 : found.back()->varint();
}

} // namespace tokenspot::antigravity
