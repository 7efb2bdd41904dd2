# Windows: everything in one folder, as an NSIS installer and as a zip.

find_program(ICOTOOL icotool)
if(ICOTOOL)
    set(pictures)
    foreach(size IN ITEMS 16 24 32 48 64 256)
        fowl_draw_icon(${size} "${generated}/icon-${size}.png")
        list(APPEND pictures "icon-${size}.png")
    endforeach()
    list(TRANSFORM pictures PREPEND --raw= AT -1) # The largest stays a PNG.
    set(FOWL_ICON "${generated}/fowlplay.ico")
    execute_process(COMMAND "${ICOTOOL}" --create -o "${FOWL_ICON}" ${pictures}
        WORKING_DIRECTORY "${generated}" COMMAND_ERROR_IS_FATAL ANY)
else()
    message(WARNING "icotool, from icoutils, was not found, so the programs will have no icon")
endif()

# Gives a program its icon, version information and manifest.
function(fowl_describe_program program description)
    set(manifest "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/fowlplay.manifest")
    set(script "${generated}/${program}.rc")
    configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/program.rc.in" "${script}" @ONLY)
    target_sources(${program} PRIVATE "${script}")
    set_source_files_properties("${script}" TARGET_DIRECTORY ${program}
        PROPERTIES OBJECT_DEPENDS "${manifest};${icon_drawing}")
    if(MSVC)
        target_link_options(${program} PRIVATE /MANIFEST:NO)
    endif()
endfunction()
fowl_describe_program(fowlplay "Fowl Play")
fowl_describe_program(fowlplay-cli "Fowl Play, console edition")

install(TARGETS fowlplay fowlplay-cli RUNTIME DESTINATION .)
fowl_install_runtime_data(.)
install(FILES "${CMAKE_CURRENT_LIST_DIR}/qt.conf" DESTINATION . COMPONENT runtime)
fowl_qt_folder(qt_plugins PLUGINS)
install(FILES "${qt_plugins}/platforms/qwindows.dll" DESTINATION plugins/platforms COMPONENT runtime)

fowl_qt_folder(library_folders BINS)
if(MINGW)
    foreach(library IN ITEMS libstdc++-6.dll libwinpthread-1.dll)
        execute_process(COMMAND "${CMAKE_CXX_COMPILER}" -print-file-name=${library}
            OUTPUT_VARIABLE path OUTPUT_STRIP_TRAILING_WHITESPACE)
        cmake_path(GET path PARENT_PATH folder)
        list(APPEND library_folders ${folder})
    endforeach()
endif()
configure_file("${CMAKE_CURRENT_LIST_DIR}/Bundle.cmake.in" "${generated}/Bundle.cmake" @ONLY)
install(SCRIPT "${generated}/Bundle.cmake" COMPONENT runtime)

set(CPACK_GENERATOR NSIS ZIP)
set(CPACK_PACKAGE_FILE_NAME "fowlplay-${PROJECT_VERSION}-windows-x64")
set(CPACK_FOWL_ICON "${FOWL_ICON}")
# CPack finds NSIS.template.in here. Its own asks for an administrator.
list(APPEND CMAKE_MODULE_PATH "${CMAKE_CURRENT_LIST_DIR}")
