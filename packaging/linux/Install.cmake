# Linux: an ordinary prefix, and beside it the runtime that makes the prefix portable.

# For a Qt outside the system's own folders.
set_target_properties(fowlplay fowlplay-cli PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS fowlplay fowlplay-cli RUNTIME DESTINATION bin)
foreach(module IN ITEMS fowlplay-sound fowlplay-speech)
    if(TARGET ${module})
        set_target_properties(${module} PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
        # Debian wants every library to name libc, even one that calls nothing in it.
        target_link_options(${module} PRIVATE LINKER:--push-state,--no-as-needed,-lc,--pop-state)
        install(TARGETS ${module} LIBRARY DESTINATION lib/fowlplay)
    endif()
endforeach()

set(data "${CMAKE_INSTALL_DATADIR}")
install(FILES "${CMAKE_CURRENT_LIST_DIR}/fowlplay.desktop" DESTINATION "${data}/applications")

configure_file("${CMAKE_CURRENT_LIST_DIR}/metainfo.xml.in" "${generated}/${FOWL_APP_ID}.metainfo.xml" @ONLY)
install(FILES "${generated}/${FOWL_APP_ID}.metainfo.xml" DESTINATION "${data}/metainfo")

foreach(size IN ITEMS 16 32 48 64 128 256)
    fowl_draw_icon(${size} "${generated}/hicolor/${size}x${size}/apps/fowlplay.png")
endforeach()
install(DIRECTORY "${generated}/hicolor" DESTINATION "${data}/icons")
install(FILES "${icon_drawing}" DESTINATION "${data}/icons/hicolor/scalable/apps" RENAME fowlplay.svg)

foreach(page IN ITEMS fowlplay.6 fowlplay-cli.6)
    configure_file("${CMAKE_CURRENT_LIST_DIR}/${page}.in" "${generated}/${page}" @ONLY)
    install(FILES "${generated}/${page}" DESTINATION "${CMAKE_INSTALL_MANDIR}/man6")
endforeach()

install(FILES LICENSE DESTINATION "${data}/doc/fowlplay" RENAME copyright)
install(FILES docs/how-to-play.md docs/how-to-play.ko.md docs/rules.md docs/console.md
    DESTINATION "${data}/doc/fowlplay")

set(portable COMPONENT runtime EXCLUDE_FROM_ALL)
fowl_install_runtime_data(. EXCLUDE_FROM_ALL)
install(FILES "${CMAKE_CURRENT_LIST_DIR}/qt.conf" DESTINATION bin ${portable})
fowl_qt_folder(qt_plugins PLUGINS)
configure_file("${CMAKE_CURRENT_LIST_DIR}/Bundle.cmake.in" "${generated}/Bundle.cmake" @ONLY)
install(SCRIPT "${generated}/Bundle.cmake" ${portable})

set(FOWL_PACKAGE_CONTACT "${FOWL_AUTHORS} <nobody@fowlplay.invalid>" CACHE STRING
    "The Debian package's Maintainer field, which must have the form of an address")
set(CPACK_GENERATOR DEB TXZ)
set(CPACK_PACKAGE_FILE_NAME "fowlplay-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_PACKAGE_CONTACT "${FOWL_PACKAGE_CONTACT}")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "party game of hidden roles for one laptop")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"Ducks hide among the geese and kill by night; by day the table votes one bird
out. Three to twenty friends pass one laptop from hand to hand, in Korean or
English, and nobody has to sit out as a moderator.

This package has the desktop game and its console edition.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
# DebianPolicy.cmake adds the libraries.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-translations-l10n, fonts-nanum")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "qt6-wayland, speech-dispatcher, speech-dispatcher-espeak-ng")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fcitx5-frontend-qt6 | ibus-hangul")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
