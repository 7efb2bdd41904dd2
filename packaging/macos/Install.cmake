# macOS: an app bundle that macdeployqt completes, in a disk image. This has never been run.

# Qt's own binaries come with a bill of materials, which holds the notices of what is inside them.
if(NOT FOWL_NOTICES_DIR)
    set(FOWL_NOTICES_DIR "${QT6_INSTALL_PREFIX}/sbom")
endif()
if(NOT IS_DIRECTORY "${FOWL_NOTICES_DIR}")
    install(CODE [[message(FATAL_ERROR
        "A bundle needs the Qt Project's own binaries, 6.8 or later, or else FOWL_NOTICES_DIR.")]]
        COMPONENT runtime)
endif()

foreach(size IN ITEMS 16 32 128 256 512)
    fowl_draw_icon(${size} "${generated}/fowlplay.iconset/icon_${size}x${size}.png")
endforeach()
execute_process(COMMAND iconutil --convert icns "${generated}/fowlplay.iconset"
    COMMAND_ERROR_IS_FATAL ANY)

set_target_properties(fowlplay PROPERTIES
    MACOSX_BUNDLE_BUNDLE_NAME "Fowl Play"
    MACOSX_BUNDLE_BUNDLE_VERSION "${PROJECT_VERSION}"
    MACOSX_BUNDLE_SHORT_VERSION_STRING "${PROJECT_VERSION}"
    MACOSX_BUNDLE_COPYRIGHT "${FOWL_AUTHORS}, MIT licence"
    MACOSX_BUNDLE_GUI_IDENTIFIER "${FOWL_APP_ID}"
    MACOSX_BUNDLE_ICON_FILE fowlplay.icns)

set(contents fowlplay.app/Contents)
set(extras fowlplay-cli)
foreach(module IN ITEMS fowlplay-sound fowlplay-speech)
    if(TARGET ${module})
        list(APPEND extras ${module})
    endif()
endforeach()
set_target_properties(fowlplay ${extras} PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS fowlplay BUNDLE DESTINATION .)
install(TARGETS ${extras} DESTINATION ${contents}/MacOS)
install(FILES "${generated}/fowlplay.icns" DESTINATION ${contents}/Resources)

fowl_install_runtime_data(${contents}/Resources)
install(FILES "${CMAKE_CURRENT_LIST_DIR}/qt.conf" DESTINATION ${contents}/Resources COMPONENT runtime)
list(TRANSFORM extras REPLACE ".+" "-executable=${contents}/MacOS/$<TARGET_FILE_NAME:\\0>")
list(JOIN extras " " extras)
install(CODE "execute_process(
    COMMAND \"$<TARGET_FILE:Qt6::macdeployqt>\" fowlplay.app ${extras} -codesign=-
    WORKING_DIRECTORY \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}\" COMMAND_ERROR_IS_FATAL ANY)"
    COMPONENT runtime)

set(CPACK_GENERATOR DragNDrop)
list(JOIN CMAKE_OSX_ARCHITECTURES - processors)
if(NOT processors)
    set(processors "${CMAKE_SYSTEM_PROCESSOR}")
endif()
set(CPACK_PACKAGE_FILE_NAME "fowlplay-${PROJECT_VERSION}-macos-${processors}")
set(CPACK_DMG_VOLUME_NAME "Fowl Play")
