#pragma once

#include <cstdint>
#include <functional>
#include <iosfwd>
#include <string>

namespace voxplan {

/// An in-memory deflate stream whose segments are compressed in parallel.
class ParallelDeflateStream {
public:
    enum class Wrapper : uint8_t { Gzip, Zlib };

    explicit ParallelDeflateStream(Wrapper wrapper)
        : m_wrapper(wrapper), m_checksum(wrapper == Wrapper::Gzip ? 0 : 1) {}

    void append(std::string bytes);
    void append(const ParallelDeflateStream& other);
    /// `getSegment` may be called from any thread.
    void append(size_t segmentCount, const std::function<std::string(size_t)>& getSegment);

    /// Returns the number of input bytes.
    uint64_t uncompressedSize() const { return m_uncompressedSize; }

    void writeTo(std::ostream& file) const;

private:
    Wrapper m_wrapper;
    std::string m_blocks;
    uint64_t m_uncompressedSize = 0;
    uint32_t m_checksum;
};

} // namespace voxplan
