#pragma once

#include <compare>
#include <cstdint>
#include <vector>

namespace tokenspot {

/// A position in a vector of T. An index of one type does not fit a vector of another.
template <typename T>
struct Index {
    std::int32_t value = -1;

    explicit operator bool() const { return value >= 0; }
    Index operator+(std::int32_t steps) const { return {value + steps}; }
    Index operator-(std::int32_t steps) const { return {value - steps}; }
    std::int32_t operator-(Index other) const { return value - other.value; }
    auto operator<=>(const Index&) const = default;
};

/// The indices from `first` up to, but without, `limit`.
template <typename Id>
struct IndexRange {
    struct Iterator {
        Id id;

        Id operator*() const { return id; }
        void operator++() { ++id.value; }
        bool operator==(const Iterator&) const = default;
    };

    Id first{0};
    Id limit{0};

    Iterator begin() const { return {first}; }
    Iterator end() const { return {limit}; }
    Id last() const { return limit - 1; }
    std::int32_t size() const { return limit - first; }
    bool empty() const { return first == limit; }
    bool contains(Id id) const { return first <= id && id < limit; }
    bool operator==(const IndexRange&) const = default;
};

/// A vector that is addressed by a typed index.
template <typename T, typename Id = Index<T>>
class IndexedVector : public std::vector<T> {
public:
    using std::vector<T>::vector;

    T& operator[](Id id) { return std::vector<T>::operator[](static_cast<std::size_t>(id.value)); }
    const T& operator[](Id id) const { return std::vector<T>::operator[](static_cast<std::size_t>(id.value)); }

    Id nextId() const { return {static_cast<std::int32_t>(this->size())}; }
    IndexRange<Id> ids() const { return {Id{0}, nextId()}; }

    Id add(T item)
    {
        this->push_back(std::move(item));
        return nextId() - 1;
    }
};

} // namespace tokenspot
