# fowl_embed_resources(<target>) compiles the art and the style sheet into a target.
#
# Art is drawn as SVG and shipped as PNG, in two sizes, so the program parses no SVG at start-up.
function(fowl_embed_resources target)
    find_program(RSVG_CONVERT rsvg-convert REQUIRED)
    set(resources "${PROJECT_SOURCE_DIR}/resources")
    file(GLOB_RECURSE drawings CONFIGURE_DEPENDS RELATIVE "${resources}" "${resources}/art/*.svg")

    set(pictures)
    foreach(drawing IN LISTS drawings)
        string(REGEX REPLACE "\\.svg$" "" picture "${CMAKE_CURRENT_BINARY_DIR}/${drawing}")
        cmake_path(GET picture PARENT_PATH folder)
        file(MAKE_DIRECTORY "${folder}")
        set(small 1)
        set(large 2)
        if(drawing MATCHES "^art/(players|hats)/")
            set(large 3) # The cover shows a player larger than it is drawn.
        elseif(drawing MATCHES "^art/(roles/|icon.svg)")
            set(small 0.5) # These are mostly seen small, and decoded at start-up.
        endif()
        set(source "${resources}/${drawing}")
        add_custom_command(OUTPUT "${picture}.png" "${picture}@2x.png" DEPENDS "${source}"
            COMMAND "${RSVG_CONVERT}" "${source}" -o "${picture}.png" --zoom ${small}
            COMMAND "${RSVG_CONVERT}" "${source}" -o "${picture}@2x.png" --zoom ${large}
            VERBATIM)
        list(APPEND pictures "${picture}.png" "${picture}@2x.png")
    endforeach()

    qt_add_resources(${target} art
        PREFIX / BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${pictures} OPTIONS --no-compress)
    qt_add_resources(${target} style
        PREFIX / BASE "${resources}" FILES "${resources}/style.qss" OPTIONS --no-compress)
endfunction()
