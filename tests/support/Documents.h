#pragma once

#include "core/document/Document.h"
#include "core/generator/generate/VoxelStatistics.h"
#include "core/generator/settings/DocumentText.h"
#include "support/Test.h"

namespace voxplan::test {

inline bool waitForJob(const Job& job) {
    return waitUntil([&] { return !job.isRunning(); });
}

/// Waits for planning, then returns the text of `document` and a fingerprint of the voxels in `box`.
inline std::string captureDocumentState(const Document& document, const Box& box) {
    return waitForJob(document.planningJob())
               ? formatDocument(document.settings()) + computeFingerprint(*document.world(), box)
               : "unplanned";
}

} // namespace voxplan::test
