# Without a sanitizer these two are only here to be linted.
add_library(voxplan_fuzzer OBJECT EXCLUDE_FROM_ALL Fuzzer.cpp)
target_link_libraries(voxplan_fuzzer PUBLIC Voxplan::import)
add_library(voxplan_plain_parallel OBJECT EXCLUDE_FROM_ALL PlainParallel.cpp)
target_link_libraries(voxplan_plain_parallel PUBLIC Voxplan::base TBB::tbb)

if(VOXPLAN_SANITIZER STREQUAL "address")
    add_executable(voxplan-fuzz)
    target_link_libraries(voxplan-fuzz PRIVATE voxplan_fuzzer)
    target_link_options(voxplan-fuzz PRIVATE -fsanitize=fuzzer)
    # Coverage guides it through the readers. In the voxel loops it would only slow the tests.
    foreach(module schema settings review import)
        target_compile_options(voxplan_${module} PRIVATE -fsanitize=fuzzer-no-link)
    endforeach()
endif()
