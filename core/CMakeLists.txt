# A directory may depend only on the directories above it.
add_subdirectory(generator)

if(NOT VOXPLAN_GENERATOR_ONLY)
    add_subdirectory(editing)
    add_subdirectory(engine)
    add_subdirectory(analysis)
    add_subdirectory(io)
    add_subdirectory(document)
endif()
