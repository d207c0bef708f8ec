voxplan_module(base USES fmt::fmt-header-only hwy::hwy PRIVATE TBB::tbb SEPARATE Noise.cpp Parallel.cpp)

# The kernels take the lane count at compile time, and SVE has it only at run time.
target_compile_definitions(voxplan_base PUBLIC "HWY_DISABLED_TARGETS=(HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")
