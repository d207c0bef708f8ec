find_package(Boost 1.74 REQUIRED)
find_package(fmt 9 REQUIRED)
find_package(hwy 1.0 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(TBB 2021 REQUIRED)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)
find_package(ZLIB REQUIRED)

if(VOXPLAN_GENERATOR_ONLY)
    return()
endif()

find_package(CLI11 2 REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Svg Widgets 3DCore 3DRender LinguistTools)
pkg_check_modules(jemalloc IMPORTED_TARGET jemalloc)
pkg_check_modules(tinygltf REQUIRED IMPORTED_TARGET tinygltf)

# OpenVDB's find module requires several development packages that Voxplan does not use.
find_library(OpenVDB_LIBRARY openvdb REQUIRED)
add_library(OpenVDB::openvdb INTERFACE IMPORTED)
pkg_check_modules(Imath REQUIRED IMPORTED_TARGET Imath)
target_link_libraries(OpenVDB::openvdb INTERFACE ${OpenVDB_LIBRARY} PkgConfig::Imath TBB::tbb)

# Qt's `emit` and `foreach` macros break the headers of oneTBB and OpenVDB.
add_compile_definitions(QT_NO_KEYWORDS)
