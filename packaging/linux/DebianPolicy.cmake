# CPack runs this on the installed files, before it packs them as a Debian package.

set(usr "${CPACK_TEMPORARY_DIRECTORY}/usr")
file(RENAME "${usr}/bin" "${usr}/games")

string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
set(changelog "${usr}/share/doc/fowlplay/changelog")
file(WRITE "${changelog}" "fowlplay (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * Fowl Play ${CPACK_PACKAGE_VERSION}.

 -- ${CPACK_PACKAGE_CONTACT}  ${now}
")
file(CHMOD "${changelog}" PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
file(GLOB pages "${usr}/share/man/man6/*")
execute_process(COMMAND gzip -9n "${changelog}" ${pages} COMMAND_ERROR_IS_FATAL ANY)

# CPack's own use of dpkg-shlibdeps would depend on the modules' libraries. The game runs without.
file(GLOB programs "${usr}/games/*")
file(GLOB modules "${usr}/lib/fowlplay/*")
file(WRITE "${CPACK_TOPLEVEL_DIRECTORY}/debian/control" "")
file(MAKE_DIRECTORY "${CPACK_TEMPORARY_DIRECTORY}/DEBIAN") # Marks the package's top folder.
execute_process(COMMAND dpkg-shlibdeps -O --warnings=0 -dDepends ${programs} -dRecommends ${modules}
    WORKING_DIRECTORY "${CPACK_TOPLEVEL_DIRECTORY}" OUTPUT_VARIABLE libraries
    COMMAND_ERROR_IS_FATAL ANY)
file(REMOVE_RECURSE "${CPACK_TEMPORARY_DIRECTORY}/DEBIAN")
foreach(field IN ITEMS Depends Recommends)
    if(libraries MATCHES "shlibs:${field}=([^\n]+)")
        string(TOUPPER "${field}" field)
        string(PREPEND CPACK_DEBIAN_PACKAGE_${field} "${CMAKE_MATCH_1}, ")
    endif()
endforeach()
