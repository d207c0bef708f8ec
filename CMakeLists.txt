cmake_minimum_required(VERSION 4.4)
project(Voxplan VERSION 0.1.0 DESCRIPTION "Designer of voxel worlds with terrain, biomes and walled cities" LANGUAGES CXX)

option(VOXPLAN_GENERATOR_ONLY "Build only the generator, which needs neither Qt nor OpenVDB" OFF)
set(VOXPLAN_SANITIZER "" CACHE STRING "Empty, `address` (with UBSan and the fuzzer) or `thread`")

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
    message(FATAL_ERROR "Voxplan needs GCC 16 or later, and ${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_VERSION}.")
endif()

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
# There are no C++ modules, and looking for them would preprocess every file twice.
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# A fused multiply-add rounds differently, so allowing it would make the voxels depend on the CPU.
add_compile_options(-ffp-contract=off -fno-math-errno)
add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers)

include(cmake/Dependencies.cmake)
include(cmake/Modules.cmake)
include(cmake/Sanitizers.cmake)

add_subdirectory(core)
if(NOT VOXPLAN_GENERATOR_ONLY)
    add_subdirectory(translations)
    add_subdirectory(resources)
    add_subdirectory(widgets)
    add_subdirectory(views)
    add_subdirectory(app)
endif()
add_subdirectory(packaging)

include(CTest)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
