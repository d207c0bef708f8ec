#include "core/io/export/blocks/ParallelDeflateStream.h"

#include "core/generator/base/Parallel.h"
#include "core/io/export/Bytes.h"

#include <zlib.h>

#include <ostream>
#include <vector>

namespace voxplan {

void ParallelDeflateStream::append(std::string bytes) {
    constexpr int compressionLevel = 3;
    constexpr int rawDeflateWindowBits = -MAX_WBITS;
    z_stream stream{};
    if (deflateInit2(&stream, compressionLevel, Z_DEFLATED, rawDeflateWindowBits, MAX_MEM_LEVEL,
                     Z_DEFAULT_STRATEGY) != Z_OK) {
        throw std::bad_alloc();
    }
    ParallelDeflateStream segment(m_wrapper);

    segment.m_blocks.resize(deflateBound(&stream, bytes.size()) + 16);
    stream.next_in = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_in = static_cast<uInt>(bytes.size());
    stream.next_out = reinterpret_cast<Bytef*>(segment.m_blocks.data());
    stream.avail_out = static_cast<uInt>(segment.m_blocks.size());
    segment.m_checksum = static_cast<uint32_t>(
        (m_wrapper == Wrapper::Gzip ? crc32 : adler32)(segment.m_checksum, stream.next_in, stream.avail_in));
    // Z_SYNC_FLUSH ends on a byte boundary, so that segments can be concatenated.
    deflate(&stream, Z_SYNC_FLUSH);
    segment.m_blocks.resize(stream.total_out);
    segment.m_uncompressedSize = bytes.size();
    deflateEnd(&stream);
    append(segment);
}

void ParallelDeflateStream::append(const ParallelDeflateStream& other) {
    m_blocks += other.m_blocks;
    m_uncompressedSize += other.m_uncompressedSize;
    m_checksum = static_cast<uint32_t>((m_wrapper == Wrapper::Gzip ? crc32_combine : adler32_combine)(
        m_checksum, other.m_checksum, static_cast<z_off_t>(other.m_uncompressedSize)));
}

void ParallelDeflateStream::append(size_t segmentCount,
                                   const std::function<std::string(size_t)>& getSegment) {
    std::vector compressedSegments(segmentCount, ParallelDeflateStream(m_wrapper));
    parallelFor(segmentCount, [&](size_t index) { compressedSegments[index].append(getSegment(index)); });
    for (const ParallelDeflateStream& segment : compressedSegments) {
        append(segment);
    }
}

void ParallelDeflateStream::writeTo(std::ostream& file) const {
    using namespace std::string_view_literals;
    constexpr std::string_view lastBlock = "\x03\0"sv;
    if (m_wrapper == Wrapper::Gzip) {
        file << "\x1f\x8b\x08\0\0\0\0\0\0\xff"sv << m_blocks << lastBlock << toLittleEndianBytes(m_checksum)
             << toLittleEndianBytes(static_cast<uint32_t>(m_uncompressedSize));
    } else {
        file << "\x78\x5e" << m_blocks << lastBlock << toBigEndianBytes(m_checksum);
    }
}

} // namespace voxplan
