// Read by jemalloc. The voxel store makes many small allocations, and huge pages reduce the number of page
// faults.
extern "C" {
const char* malloc_conf = "thp:always"; // NOLINT(readability-identifier-naming)
}
