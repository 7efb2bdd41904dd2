# fowl_add_layer(<name> [EXCLUDE <regex>]) makes the static library fowl::<name> from the C++ files
# in and below the current folder.
#
# src/ is on nobody's include path. Each layer gets a folder of forwarding headers instead, so
# `#include "core/game.h"` compiles only in a target that links fowl::core.
function(fowl_add_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "EXCLUDE" "")
    file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.cpp *.h)
    if(arg_EXCLUDE)
        list(FILTER files EXCLUDE REGEX "${arg_EXCLUDE}")
    endif()
    add_library(fowl_${name} STATIC ${files})
    add_library(fowl::${name} ALIAS fowl_${name})

    set(include_root "${CMAKE_CURRENT_BINARY_DIR}/include")
    list(FILTER files INCLUDE REGEX "\\.h$")
    foreach(header IN LISTS files)
        file(CONFIGURE OUTPUT "${include_root}/${name}/${header}"
            CONTENT "#include \"${CMAKE_CURRENT_SOURCE_DIR}/${header}\"\n" @ONLY)
    endforeach()
    target_include_directories(fowl_${name} PUBLIC "${include_root}")
endfunction()

# fowl_gather_headers(<name> <folder> <header>) gives a layer a header that includes all those in
# one of its folders. So a role needs no line in a list.
function(fowl_gather_headers name folder header)
    file(GLOB includes CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" "${folder}/*.h")
    list(TRANSFORM includes REPLACE "(.+)" "#include \"${name}/\\1\"\n")
    list(JOIN includes "" content)
    set(gathered "${CMAKE_CURRENT_BINARY_DIR}/gathered")
    file(CONFIGURE OUTPUT "${gathered}/${header}" CONTENT "${content}" @ONLY)
    target_include_directories(fowl_${name} PRIVATE "${gathered}")
endfunction()
