# The generator as a shared library. Only the headers in include/ are public.
add_library(voxplan_library SHARED Document.cpp Voxels.cpp World.cpp Internals.h)
add_library(Voxplan::Voxplan ALIAS voxplan_library)
file(GLOB headers CONFIGURE_DEPENDS include/voxplan/*.h)
target_sources(voxplan_library PUBLIC FILE_SET HEADERS BASE_DIRS include FILES ${headers})
target_link_libraries(voxplan_library PRIVATE Voxplan::generate)
target_compile_features(voxplan_library INTERFACE cxx_std_20)
target_link_options(voxplan_library PRIVATE LINKER:--exclude-libs,ALL)
set_target_properties(voxplan_library PROPERTIES OUTPUT_NAME voxplan EXPORT_NAME Voxplan
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
