# Run by CPack on the staged files: adds what Debian's policy asks of a .deb, and of nothing else.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
  return()
endif()

set(share ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share)
string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
configure_file(${CMAKE_CURRENT_LIST_DIR}/changelog.in ${share}/doc/snake/changelog
  @ONLY NO_SOURCE_PERMISSIONS)
configure_file(${CMAKE_CURRENT_LIST_DIR}/lintian-overrides ${share}/lintian/overrides/snake
  COPYONLY NO_SOURCE_PERMISSIONS)
execute_process(COMMAND gzip --best --no-name ${share}/doc/snake/changelog ${share}/man/man1/snake.1
  COMMAND_ERROR_IS_FATAL ANY)
