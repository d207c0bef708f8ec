add_subdirectory(store)
add_subdirectory(mesh)
add_subdirectory(visibility)
add_subdirectory(render)
