# CPack reads this once for each kind of package.

set(CPACK_INSTALL_CMAKE_PROJECTS "${CPACK_FOWL_BUILD};FowlPlay;game;/")
if(CPACK_GENERATOR STREQUAL "DEB")
    set(CPACK_PRE_BUILD_SCRIPTS "${CPACK_FOWL_PACKAGING}/linux/DebianPolicy.cmake")
else()
    list(APPEND CPACK_INSTALL_CMAKE_PROJECTS "${CPACK_FOWL_BUILD};FowlPlay;runtime;/")
endif()

if(CPACK_GENERATOR STREQUAL "NSIS")
    string(APPEND CPACK_PACKAGE_FILE_NAME -setup)
endif()
