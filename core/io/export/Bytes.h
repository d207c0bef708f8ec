#pragma once

#include <QtEndian>

#include <string>

namespace voxplan {

template <typename Number>
std::string toLittleEndianBytes(Number number) {
    std::string bytes(sizeof(number), 0);
    qToLittleEndian(number, bytes.data());
    return bytes;
}

template <typename Number>
std::string toBigEndianBytes(Number number) {
    return toLittleEndianBytes(qbswap(number));
}

} // namespace voxplan
