#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace voxplan {

/// An ordered list of unique seeds. A range uses constant memory.
class SeedList {
public:
    static constexpr uint64_t maxSeedCount = 10'000'000'000;
    static constexpr size_t maxTextBytes = size_t{64} << 20U;

    SeedList() = default;
    /// Parses seeds and ranges such as `1..100`, separated by commas, semicolons, tabs or newlines; the seed
    /// column of a table, which `columnName` can select by heading or number; a JSON array; or the JSON Lines
    /// output of a search. Throws an Error that names the line and the invalid value, or if there are no
    /// seeds.
    static SeedList parse(std::string_view text, const std::optional<std::string>& columnName = {});

    /// Throws an Error if `byteCount` exceeds `maxTextBytes`.
    static void checkTextSize(size_t byteCount);

    uint64_t size() const { return m_size; }
    std::string operator[](uint64_t index) const;
    bool hasNumericSeeds() const;
    /// Returns every `shardCount`th seed, starting at the one-based position `shardNumber`.
    SeedList selectShard(uint64_t shardNumber, uint64_t shardCount) const;

    /// A single seed in its original text, or a range of consecutive integers.
    struct Run {
        std::string text;
        int64_t first = 0;
        /// Index of the run's first seed in the list.
        uint64_t startIndex = 0;
    };

private:
    std::vector<Run> m_runs;
    uint64_t m_size = 0;
    uint64_t m_offset = 0;
    uint64_t m_stride = 1;
};

/// Returns `seed`, quoted if necessary so that `SeedList::parse` reads it back unchanged. Set
/// `mayPrecedeNumbers` for the first line, where unquoted text could be parsed as a heading.
std::string formatSeedForList(const std::string& seed, bool mayPrecedeNumbers = false);

/// Returns whether a table cell that contains only `seed` would be rejected or parsed as a different seed.
bool needsTextMarker(const std::string& seed);

} // namespace voxplan
