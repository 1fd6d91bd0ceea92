#pragma once

#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

namespace google::protobuf {
class UnknownFieldSet;
}

namespace tokenspot::antigravity {

/// A protobuf message that has no published schema, read by field number. What is missing or of another type
/// reads as empty, so look-ups can be chained.
class Proto {
public:
    explicit Proto(std::string_view bytes = {});

    bool isEmpty() const;
    Proto operator[](int field) const { return Proto(text(field)); }
    std::vector<Proto> all(int field) const;
    /// Valid as long as this message.
    std::string_view text(int field) const;
    std::uint64_t number(int field) const;

private:
    std::shared_ptr<google::protobuf::UnknownFieldSet> m_fields;
};

} // namespace tokenspot::antigravity
