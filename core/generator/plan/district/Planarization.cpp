#include "core/generator/plan/district/Planarization.h"

#include <utility>

namespace voxplan {
namespace {

bool splitAtIntersection(std::vector<EditableStreet>& streets, size_t a, size_t b) {
    const Segment lineA = streets[a].line;
    const Segment lineB = streets[b].line;
    if (lineA == lineB) {
        const size_t duplicateIndex = streets[a].isEdited == streets[b].isEdited ? std::max(a, b)
                                      : streets[a].isEdited                      ? b
                                                                                 : a;
        streets[a + b - duplicateIndex].isBorder = streets[a].isBorder || streets[b].isBorder;
        streets[duplicateIndex].line.to = streets[duplicateIndex].line.from;
        return true;
    }
    if (splitStreetAt(streets, a, lineB.from) || splitStreetAt(streets, a, lineB.to) ||
        splitStreetAt(streets, b, lineA.from) || splitStreetAt(streets, b, lineA.to)) {
        return true;
    }
    const double determinant = cross(lineA.delta(), lineB.delta());
    if (determinant == 0 || !lineA.intersects(lineB)) {
        return false;
    }
    const Vec2i crossing =
        lineA.pointAt(cross(Vec2::fromVec2i(lineB.from - lineA.from), lineB.delta()) / determinant).rounded();
    const bool wasFirstSplit = splitStreetAt(streets, a, crossing);
    return splitStreetAt(streets, b, crossing) || wasFirstSplit;
}

bool isZeroLengthStreet(const EditableStreet& street) {
    return street.line.from == street.line.to;
}

bool haveDisjointBounds(const Segment& a, const Segment& b) {
    constexpr int tolerance = 2;
    return a.to.x + tolerance < b.from.x || b.to.x + tolerance < a.from.x ||
           std::max(a.from.z, a.to.z) + tolerance < std::min(b.from.z, b.to.z) ||
           std::max(b.from.z, b.to.z) + tolerance < std::min(a.from.z, a.to.z);
}

} // namespace

bool splitStreetAt(std::vector<EditableStreet>& streets, size_t streetIndex, Vec2i point) {
    const Segment line = streets[streetIndex].line;
    const int64_t lengthSquared = dot(line.to - line.from, line.to - line.from);
    if (dot(point - line.from, point - line.from) >= lengthSquared ||
        dot(point - line.to, point - line.to) >= lengthSquared ||
        line.distanceTo(Vec2::fromVec2i(point)) >= streetSnapTolerance) {
        return false;
    }
    streets[streetIndex].needsPlanarization = true;
    streets.push_back(streets[streetIndex]);
    streets.back().key = streets[streetIndex].key(point - line.from);
    streets[streetIndex].line = Segment{line.from, point}.normalized();
    streets.back().line = Segment{point, line.to}.normalized();
    return true;
}

void planarizeStreets(std::vector<EditableStreet>& streets) {
    // Far above what any district needs. It bounds the run time for pathological edits.
    int remainingSplits = 8000;
    for (EditableStreet& street : streets) {
        street.line = street.line.normalized();
    }
    while (remainingSplits > 0 && std::ranges::any_of(streets, &EditableStreet::needsPlanarization)) {
        for (size_t a = 0; a < streets.size() && remainingSplits > 0; ++a) {
            const bool wasPending = std::exchange(streets[a].needsPlanarization, false);
            for (size_t b = 0; wasPending && b < streets.size() && !isZeroLengthStreet(streets[a]); ++b) {
                if (a != b && !isZeroLengthStreet(streets[b]) &&
                    !haveDisjointBounds(streets[a].line, streets[b].line) &&
                    splitAtIntersection(streets, a, b)) {
                    --remainingSplits;
                }
            }
        }
    }
    std::erase_if(streets, isZeroLengthStreet);
}

} // namespace voxplan
