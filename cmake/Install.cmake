# The install rules, which every package is made from. They have two components:
#
#   game     the programs and what describes them
#   runtime  Qt, its plugins and a font. Linux has its own, so there only the portable archive has it
include(GNUInstallDirs)

if(POLICY CMP0177)
    cmake_policy(SET CMP0177 NEW) # ./fonts is fonts.
endif()

set(packaging "${PROJECT_SOURCE_DIR}/packaging")
set(generated "${PROJECT_BINARY_DIR}/packaging")
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME game)

set(FOWL_AUTHORS "The Fowl Play authors")
set(FOWL_APP_ID org.fowlplay.FowlPlay)
string(TIMESTAMP FOWL_DATE "%Y-%m-%d" UTC)

set(FOWL_NOTICES_DIR "" CACHE PATH "Licence notices of the libraries that come with this Qt")
set(FOWL_QT_PACKAGE "" CACHE STRING "The distribution's source package of this Qt, with its version")

set(icon_drawing "${PROJECT_SOURCE_DIR}/resources/art/icon.svg")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${icon_drawing}")

function(fowl_draw_icon size picture)
    cmake_path(GET picture PARENT_PATH folder)
    file(MAKE_DIRECTORY "${folder}")
    execute_process(COMMAND "${RSVG_CONVERT}" "${icon_drawing}" -w ${size} -h ${size} -o "${picture}"
        COMMAND_ERROR_IS_FATAL ANY)
endfunction()

# The path of one of Qt's folders: BINS, PLUGINS or TRANSLATIONS.
function(fowl_qt_folder variable kind)
    cmake_path(ABSOLUTE_PATH QT6_INSTALL_${kind} BASE_DIRECTORY "${QT6_INSTALL_PREFIX}" NORMALIZE
        OUTPUT_VARIABLE folder)
    set(${variable} "${folder}" PARENT_SCOPE)
endfunction()

# fowl_install_runtime_data(<folder> [EXCLUDE_FROM_ALL]) installs Qt's Korean, the font where the
# system has it, and the licence notices. The package's qt.conf must name that folder as Data.
function(fowl_install_runtime_data folder)
    set(component COMPONENT runtime ${ARGN})
    fowl_qt_folder(translations TRANSLATIONS)
    install(FILES "${translations}/qtbase_ko.qm" DESTINATION "${folder}/translations" ${component})

    find_path(FOWL_FONT_DIR NanumBarunGothic.ttf PATHS /usr/share/fonts/truetype/nanum
        NO_CMAKE_FIND_ROOT_PATH DOC "The folder of the Nanum fonts that packages carry")
    if(FOWL_FONT_DIR)
        foreach(font IN ITEMS NanumBarunGothic NanumBarunGothicBold)
            install(FILES "${FOWL_FONT_DIR}/${font}.ttf" DESTINATION "${folder}/fonts" ${component})
        endforeach()
    endif()

    if(FOWL_QT_PACKAGE)
        set(qt_patches "It was built with the patches of this source package:\n    ${FOWL_QT_PACKAGE}")
    else()
        set(qt_patches "It was built from that source, unless third-party/SOURCES.txt names another.")
    endif()
    configure_file("${packaging}/licences/README.txt.in" "${generated}/licences/README.txt" @ONLY)
    install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" DESTINATION "${folder}" RENAME LICENSE.txt
        ${component})
    install(DIRECTORY "${packaging}/licences" "${generated}/licences" DESTINATION "${folder}"
        ${component} PATTERN "*.in" EXCLUDE)
    if(FOWL_NOTICES_DIR)
        install(DIRECTORY "${FOWL_NOTICES_DIR}/" DESTINATION "${folder}/licences/third-party"
            ${component})
    endif()
endfunction()

if(WIN32)
    include("${packaging}/windows/Install.cmake")
elseif(APPLE)
    include("${packaging}/macos/Install.cmake")
else()
    include("${packaging}/linux/Install.cmake")
endif()

set(CPACK_PACKAGE_NAME fowlplay)
set(CPACK_PACKAGE_VENDOR "${FOWL_AUTHORS}")
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_SOURCE_DIR}/dist")
set(CPACK_PROJECT_CONFIG_FILE "${PROJECT_SOURCE_DIR}/cmake/PackageOptions.cmake")
set(CPACK_MONOLITHIC_INSTALL ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_THREADS 0)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_FOWL_PACKAGING "${packaging}")
set(CPACK_FOWL_BUILD "${PROJECT_BINARY_DIR}")
include(CPack)
