# The zooms at which a drawing is shipped. The largest is sharp on a 4K screen.
function(fowl_zooms_of drawing result)
    if(drawing MATCHES "^scenes/")
        set(zooms 1 1.5 3)
    elseif(drawing MATCHES "^icons/")
        set(zooms 1.5 3 6)
    elseif(drawing MATCHES "^(players/|hats/|nobody$)")
        set(zooms 0.5 1 3 8) # These are also shown at twice the size of their drawing.
    elseif(drawing MATCHES "^(roles/|styles/|arcade/|icon$)")
        set(zooms 0.25 0.5 0.75 1 2 4) # These are mostly seen small.
    else()
        set(zooms 1 2 4)
    endif()
    set(${result} ${zooms} PARENT_SCOPE)
endfunction()

# fowl_embed_resources(<target>) compiles the art and the style sheet into a target.
#
# resources/art/NAME.svg is shipped as :/art/NAME/0.png, 1.png and so on, from small to large. For
# the forms and the style sheet, an icon is also :/art/icons/NAME.png.
function(fowl_embed_resources target)
    find_program(RSVG_CONVERT rsvg-convert REQUIRED)
    find_program(OPTIPNG optipng)
    set(resources "${PROJECT_SOURCE_DIR}/resources")
    file(GLOB_RECURSE drawings CONFIGURE_DEPENDS RELATIVE "${resources}/art" "${resources}/art/*.svg")
    list(TRANSFORM drawings REPLACE "\\.svg$" "")

    set(entries)
    foreach(drawing IN LISTS drawings)
        set(source "${resources}/art/${drawing}.svg")
        file(MAKE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/art/${drawing}")
        fowl_zooms_of("${drawing}" zooms)
        foreach(zoom IN LISTS zooms)
            list(FIND zooms ${zoom} index)
            set(picture "art/${drawing}/${index}.png")
            if(OPTIPNG) # Without PNG's row filters, flat art is as small and unpacks twice as fast.
                set(unfilter COMMAND "${OPTIPNG}" -quiet -force -nx -f0 -zc6 -zm8 -zs0 "${picture}")
            endif()
            add_custom_command(OUTPUT "${picture}" DEPENDS "${source}"
                COMMAND "${RSVG_CONVERT}" "${source}" -o "${picture}" -z ${zoom} ${unfilter} VERBATIM)
            string(APPEND entries "<file>${picture}</file>\n")
        endforeach()
        if(drawing MATCHES "^icons/")
            string(APPEND entries "<file alias=\"art/${drawing}.png\">${picture}</file>\n")
        endif()
    endforeach()

    # As a big resource, the pictures never pass through the compiler.
    set(list_file "${CMAKE_CURRENT_BINARY_DIR}/art.qrc")
    file(CONFIGURE OUTPUT "${list_file}" CONTENT "<RCC><qresource>\n${entries}</qresource></RCC>\n")
    qt_add_big_resources(art "${list_file}" OPTIONS --no-compress)
    target_sources(${target} PRIVATE ${art})

    qt_add_resources(${target} style PREFIX / BASE "${resources}" FILES "${resources}/style.qss")
endfunction()
