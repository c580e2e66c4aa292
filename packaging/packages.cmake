# A .deb and a relocatable archive, by CPack.
set(CPACK_PACKAGE_NAME throughline)
set(CPACK_PACKAGE_CONTACT "The Throughline developers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "2.5D puzzle side-scroller with portals")
set(CPACK_PACKAGE_DESCRIPTION "A campaign of puzzles, a level editor, and a C library of the techniques\nbehind them, with a guide for porters.")
set(CPACK_PACKAGE_FILE_NAME throughline-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

find_program(DPKG dpkg)
set(CPACK_GENERATOR TGZ)
if(DPKG)
  list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
# SDL opens these as it runs, so no tool can see that they are needed.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libegl1, libgl1-mesa-dri")
# For signs in scripts that the game's own font lacks.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-noto-core, fonts-noto-cjk, fonts-noto-color-emoji")

set(CPACK_THROUGHLINE_NOTICES_MISSING "${notices_missing}")
set(CPACK_PROJECT_CONFIG_FILE ${PROJECT_SOURCE_DIR}/packaging/require_notices.cmake)
include(CPack)
