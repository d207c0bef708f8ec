# Makes the current directory a static library, voxplan_<name>, from every source file in it.
#
#   USES      modules and libraries that its headers include
#   PRIVATE   libraries that only its sources include
#   COLD      not performance-critical, so it is compiled with -O1 to shorten the build
#   MOC       contains QObject classes
#   SEPARATE  sources to keep out of the unity file: Highway kernels, which include themselves, and slow ones
#
# A module's headers are reachable only through its own symbolic link, so including one without listing the
# module in USES fails the build.
function(voxplan_module name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "COLD;MOC" "" "USES;PRIVATE;SEPARATE")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    add_library(voxplan_${name} STATIC ${sources})
    add_library(Voxplan::${name} ALIAS voxplan_${name})
    target_link_libraries(voxplan_${name} PUBLIC ${arg_USES} PRIVATE ${arg_PRIVATE})
    set_target_properties(voxplan_${name} PROPERTIES AUTOMOC ${arg_MOC})
    # moc's output is excluded from the unity file too, so that it is not linted.
    set_source_files_properties(${arg_SEPARATE} ${CMAKE_CURRENT_BINARY_DIR}/voxplan_${name}_autogen/mocs_compilation.cpp
        PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

    if(arg_COLD)
        target_compile_options(voxplan_${name} PRIVATE $<$<CONFIG:Release>:-O1>)
    endif()

    file(RELATIVE_PATH directory ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR})
    set(headers ${PROJECT_BINARY_DIR}/include/voxplan_${name})
    cmake_path(GET directory PARENT_PATH parent)
    file(MAKE_DIRECTORY ${headers}/${parent})
    file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${headers}/${directory} SYMBOLIC)
    target_include_directories(voxplan_${name} PUBLIC ${headers})
endfunction()

# Compiles text files into a target, as the rows {"name", "text"} of an include file.
function(voxplan_embed_text target include)
    set(rows "")
    foreach(path IN LISTS ARGN)
        cmake_path(GET path STEM name)
        file(READ ${path} text)
        string(APPEND rows "{\"${name}\", R\"embedded(${text})embedded\"},\n")
    endforeach()
    file(GENERATE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/${include} CONTENT "${rows}")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
    target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
endfunction()
