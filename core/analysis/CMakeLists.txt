add_subdirectory(navigation)
add_subdirectory(coverage)
add_subdirectory(checks)
add_subdirectory(review)
