include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(cmake_directory ${CMAKE_INSTALL_LIBDIR}/cmake/Voxplan)
install(TARGETS voxplan_library EXPORT Voxplan FILE_SET HEADERS)
install(EXPORT Voxplan NAMESPACE Voxplan:: FILE VoxplanConfig.cmake DESTINATION ${cmake_directory})
write_basic_package_version_file(VoxplanConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/VoxplanConfigVersion.cmake DESTINATION ${cmake_directory})

if(VOXPLAN_GENERATOR_ONLY)
    return()
endif()

install(TARGETS voxplan)

# Debian 12's C++ library is older than GCC 16's, so the compiler's libstdc++ is installed with the program.
execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=libstdc++.so.6
    OUTPUT_VARIABLE runtime OUTPUT_STRIP_TRAILING_WHITESPACE)
file(REAL_PATH ${runtime} runtime)
if(NOT runtime MATCHES "^/usr/lib")
    install(FILES ${runtime} RENAME libstdc++.so.6 DESTINATION ${CMAKE_INSTALL_LIBDIR}/voxplan)
    set_target_properties(voxplan PROPERTIES INSTALL_RPATH $ORIGIN/../${CMAKE_INSTALL_LIBDIR}/voxplan)
    set_target_properties(voxplan_library PROPERTIES INSTALL_RPATH $ORIGIN/voxplan)
endif()

set(id org.voxplan.Voxplan)
set(data ${CMAKE_INSTALL_DATADIR})
install(FILES ${id}.desktop DESTINATION ${data}/applications)
install(FILES ${id}.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES ${id}.xml DESTINATION ${data}/mime/packages)
install(FILES ../resources/icons/voxplan.svg RENAME ${id}.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
install(FILES voxplan.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(DIRECTORY ../docs/ DESTINATION ${data}/voxplan/manual)
install(FILES copyright ../CHANGELOG.md DESTINATION ${data}/doc/voxplan)

include(Debian.cmake)
