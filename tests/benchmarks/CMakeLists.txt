find_package(benchmark QUIET)
if(NOT benchmark_FOUND)
    return()
endif()

add_executable(voxplan-benchmarks Library.cpp Culling.cpp PublicLibrary.cpp)
set_source_files_properties(PublicLibrary.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(voxplan-benchmarks PRIVATE Voxplan::import Voxplan::reports Voxplan::Voxplan voxplan_allocator benchmark::benchmark_main)

add_executable(voxplan-window-benchmark Window.cpp Comparison.cpp Editors.cpp PlanEditing.cpp Scaling.cpp Stalls.cpp Workloads.cpp)
target_link_libraries(voxplan-window-benchmark PRIVATE Voxplan::window voxplan_allocator voxplan_resources voxplan_translations)
