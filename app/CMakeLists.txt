add_subdirectory(cli)
add_subdirectory(window)

add_library(voxplan_allocator OBJECT Allocator.cpp)
# jemalloc is optional, and a sanitizer provides its own allocator.
if(jemalloc_FOUND AND NOT VOXPLAN_SANITIZER)
    target_link_libraries(voxplan_allocator PUBLIC PkgConfig::jemalloc)
endif()

add_executable(voxplan main.cpp)
target_link_libraries(voxplan PRIVATE Voxplan::cli Voxplan::window voxplan_allocator voxplan_resources voxplan_translations)

# The program locates the manual relative to its executable, as in an installation.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/voxplan)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/docs ${PROJECT_BINARY_DIR}/share/voxplan/manual SYMBOLIC)
