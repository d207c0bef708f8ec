# These modules are also linked into the shared library.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)

add_subdirectory(base)
add_subdirectory(schema)
add_subdirectory(settings)
add_subdirectory(climate)
add_subdirectory(terrain)
add_subdirectory(plan)
add_subdirectory(sculpt)
add_subdirectory(generate)
add_subdirectory(library)
