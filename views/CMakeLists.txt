add_subdirectory(climate)
add_subdirectory(graph)
add_subdirectory(plan)
add_subdirectory(viewport)
