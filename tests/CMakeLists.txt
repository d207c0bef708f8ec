# Needs no Qt, so the same check also runs on the generator built with another compiler.
add_executable(voxplan-fingerprints fingerprints/Fingerprints.cpp)
target_link_libraries(voxplan-fingerprints PRIVATE Voxplan::generate)
add_test(NAME Fingerprints COMMAND voxplan-fingerprints ${CMAKE_CURRENT_SOURCE_DIR}/fingerprints/expected.txt)

if(VOXPLAN_GENERATOR_ONLY)
    return()
endif()

find_package(Qt6 REQUIRED COMPONENTS Test)
add_subdirectory(benchmarks)
add_subdirectory(sanitizers)

add_executable(voxplan-reference manual/Reference.cpp)
target_link_libraries(voxplan-reference PRIVATE Voxplan::settings)
add_test(NAME Reference COMMAND voxplan-reference ${PROJECT_SOURCE_DIR}/docs)

# The test builds it against the installed library. Here it is only linted.
add_library(voxplan_example OBJECT EXCLUDE_FROM_ALL ../docs/example/main.cpp)
target_link_libraries(voxplan_example PRIVATE Voxplan::Voxplan)
if(NOT VOXPLAN_SANITIZER)
    add_test(NAME Installing COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/packaging/installing.sh ${PROJECT_BINARY_DIR})
endif()

# Adds one executable for the tests in DIRECTORIES, and one CTest test per file. A file has the name of its class.
function(voxplan_tests name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "DIRECTORIES;USES;LAUNCHER")
    list(TRANSFORM arg_DIRECTORIES APPEND /*Test.cpp)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${arg_DIRECTORIES})
    add_executable(${name} support/Main.cpp ${sources})
    set_target_properties(${name} PROPERTIES AUTOMOC ON UNITY_BUILD_BATCH_SIZE 0)
    target_compile_options(${name} PRIVATE $<$<CONFIG:Release>:-O1>)
    target_include_directories(${name} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(${name} PRIVATE Qt6::Test ${arg_USES})
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM class)
        add_test(NAME ${class} COMMAND ${arg_LAUNCHER} $<TARGET_FILE:${name}> ${class})
        set_tests_properties(${class} PROPERTIES TIMEOUT 600)
    endforeach()
endfunction()

if(VOXPLAN_SANITIZER STREQUAL "thread")
    voxplan_tests(streaming-tests DIRECTORIES core/engine/store USES voxplan_plain_parallel Voxplan::mesh)
    return()
endif()

voxplan_tests(generator-tests
    DIRECTORIES core/generator/base core/generator/settings core/generator/climate core/generator/terrain
                core/generator/plan core/generator/sculpt core/generator/generate core/editing
    USES Voxplan::editing Voxplan::generate)

voxplan_tests(library-tests DIRECTORIES core/generator/library USES Voxplan::Voxplan)
target_compile_definitions(library-tests PRIVATE VOXPLAN_PROGRAM="$<TARGET_FILE:voxplan>")
add_dependencies(library-tests voxplan)

voxplan_tests(pipeline-tests
    DIRECTORIES core/engine core/analysis core/io core/document app/cli
    USES Voxplan::document voxplan_translations PkgConfig::tinygltf ZLIB::ZLIB)
target_compile_definitions(pipeline-tests PRIVATE
    VOXPLAN_PROGRAM="$<TARGET_FILE:voxplan>" VOXPLAN_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_compile_definitions(generator-tests PRIVATE VOXPLAN_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
add_dependencies(pipeline-tests voxplan)

# Qt 3D and Mesa leak a little with each view, from modules that are unloaded before they could be named.
set(xvfb_launcher env QT_QPA_PLATFORM=xcb ASAN_OPTIONS=detect_leaks=0 xvfb-run -a -s)
voxplan_tests(window-tests
    DIRECTORIES views widgets app/window
    USES Voxplan::window voxplan_resources voxplan_translations Qt6::3DCore
    LAUNCHER ${xvfb_launcher} "-screen 0 1280x800x24")
set_tests_properties(NoOpenGlTest PROPERTIES ENVIRONMENT QT_XCB_GL_INTEGRATION=none)

foreach(factor 1.5 2)
    add_test(NAME ScalingTest-${factor} COMMAND env QT_SCALE_FACTOR=${factor}
        ${xvfb_launcher} "-screen 0 2048x1280x24" $<TARGET_FILE:window-tests> ScalingTest)
endforeach()
