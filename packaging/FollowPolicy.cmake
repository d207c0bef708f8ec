# CPack runs this on the staged files, for what Debian's policy asks and a plain install does not.
set(prefix ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX})
set(share ${prefix}/share)

string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${share}/doc/voxplan/changelog "voxplan (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * The changes are in CHANGELOG.md.

 -- ${CPACK_PACKAGE_CONTACT}  ${date}
")
execute_process(COMMAND gzip -9n doc/voxplan/changelog man/man1/voxplan.1 WORKING_DIRECTORY ${share}
    COMMAND_ERROR_IS_FATAL ANY)
configure_file(${CMAKE_CURRENT_LIST_DIR}/lintian-overrides ${share}/lintian/overrides/voxplan COPYONLY)

file(GLOB_RECURSE runtimes ${prefix}/libstdc++.so.6)
foreach(runtime IN LISTS runtimes)
    execute_process(COMMAND strip --strip-unneeded ${runtime} COMMAND_ERROR_IS_FATAL ANY)
endforeach()
