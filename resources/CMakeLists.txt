# An object library, so that the linker keeps resources that no code names.
add_library(voxplan_resources OBJECT)
file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} icons/* shaders/*)
qt_add_resources(voxplan_resources resources PREFIX / FILES ${files})
target_link_libraries(voxplan_resources PRIVATE Qt6::Core)
