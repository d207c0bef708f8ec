file(GLOB catalogs CONFIGURE_DEPENDS *.ts)
qt_add_translation(compiled ${catalogs} OPTIONS -silent)
add_library(voxplan_translations OBJECT)
qt_add_resources(voxplan_translations translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
target_link_libraries(voxplan_translations PRIVATE Qt6::Core)

add_executable(voxplan-schema-strings SchemaStrings.cpp)
target_link_libraries(voxplan-schema-strings PRIVATE Voxplan::settings)
