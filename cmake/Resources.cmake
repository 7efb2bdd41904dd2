# Makes tools/bake_art, and sets <result> to what a custom command names to run it.
function(fowl_add_art_baker result)
    set(source "${PROJECT_SOURCE_DIR}/tools/bake_art")
    set(binary "${PROJECT_BINARY_DIR}/tools/bake_art")
    if(CMAKE_CROSSCOMPILING)
        include(ExternalProject)
        # qt-cmake names the target's toolchain in the environment.
        ExternalProject_Add(host_bake_art SOURCE_DIR "${source}" BINARY_DIR "${binary}"
            CONFIGURE_COMMAND "${CMAKE_COMMAND}" -E env --unset=CMAKE_TOOLCHAIN_FILE
                "${CMAKE_COMMAND}" -S "${source}" -B "${binary}" -G "${CMAKE_GENERATOR}"
                "-DCMAKE_PREFIX_PATH=${QT_HOST_PATH}"
            BUILD_COMMAND "${CMAKE_COMMAND}" --build "${binary}"
            BUILD_ALWAYS ON BUILD_BYPRODUCTS "${binary}/bake_art" INSTALL_COMMAND "")
        set(${result} "${binary}/bake_art" PARENT_SCOPE)
    else()
        add_subdirectory("${source}" "${binary}")
        set(${result} bake_art PARENT_SCOPE)
    endif()
endfunction()

# fowl_embed_resources(<target>) compiles the art and the style sheet into a target.
#
# Art is drawn as SVG and shipped as bare pixels, in two sizes. rcc packs those about as small as
# PNG, and they unpack several times as fast.
function(fowl_embed_resources target)
    find_program(RSVG_CONVERT rsvg-convert REQUIRED)
    fowl_add_art_baker(baker)
    set(resources "${PROJECT_SOURCE_DIR}/resources")
    file(GLOB_RECURSE drawings CONFIGURE_DEPENDS RELATIVE "${resources}" "${resources}/art/*.svg")

    set(pictures)
    foreach(drawing IN LISTS drawings)
        string(REGEX REPLACE "\\.svg$" "" stem "${CMAKE_CURRENT_BINARY_DIR}/${drawing}")
        cmake_path(GET stem PARENT_PATH folder)
        file(MAKE_DIRECTORY "${folder}")
        set(zooms 1 2)
        if(drawing MATCHES "^art/(players|hats)/")
            set(zooms 1 3) # The cover shows a player larger than it is drawn.
        elseif(drawing MATCHES "^art/(roles/|icon.svg)")
            set(zooms 0.5 2) # These are mostly seen small.
        endif()

        set(sizes "${stem}" "${stem}@2x")
        foreach(picture zoom IN ZIP_LISTS sizes zooms)
            add_custom_command(OUTPUT "${picture}.png" "${picture}.pixels"
                DEPENDS "${resources}/${drawing}" "${baker}"
                COMMAND "${RSVG_CONVERT}" "${resources}/${drawing}" -o "${picture}.png" -z ${zoom}
                COMMAND "${baker}" "${picture}.png" "${picture}.pixels"
                WORKING_DIRECTORY "$<TARGET_FILE_DIR:Qt6::Core>" # where Windows finds Qt's DLLs
                VERBATIM)
            list(APPEND pictures "${picture}.pixels")
            if(drawing MATCHES "^art/icons/") # The forms and the style sheet name these.
                list(APPEND pictures "${picture}.png")
            endif()
        endforeach()
    endforeach()

    # The scenes and the home page's birds are not packed at their plain size, so that they are
    # painted straight from the program file. A resource for each keeps the compiler's memory low.
    set(groups title night dawn birds)
    set(patterns scenes/title scenes/night scenes/dawn "(roles/[a-z]+|icon|arcade/(snake|typing))")
    foreach(name pattern IN ZIP_LISTS groups patterns)
        set(group ${pictures})
        list(FILTER group INCLUDE REGEX "/art/${pattern}\\.pixels$")
        list(REMOVE_ITEM pictures ${group})
        qt_add_resources(${target} ${name}
            PREFIX / BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${group} OPTIONS --no-compress)
    endforeach()
    qt_add_resources(${target} art
        PREFIX / BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${pictures} OPTIONS --compress 9)
    qt_add_resources(${target} style
        PREFIX / BASE "${resources}" FILES "${resources}/style.qss" OPTIONS --no-compress)
endfunction()
