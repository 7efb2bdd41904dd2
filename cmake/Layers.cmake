# fowl_add_layer(<name> <sources>...) makes the static library fowl::<name>.
#
# src/ is on nobody's include path. Each layer gets a folder of forwarding headers instead, so
# `#include "core/game.h"` compiles only in a target that links fowl::core.
function(fowl_add_layer name)
    add_library(fowl_${name} STATIC ${ARGN})
    add_library(fowl::${name} ALIAS fowl_${name})

    set(include_root "${CMAKE_CURRENT_BINARY_DIR}/include")
    set(headers ${ARGN})
    list(FILTER headers INCLUDE REGEX "\\.h$")
    foreach(header IN LISTS headers)
        file(CONFIGURE OUTPUT "${include_root}/${name}/${header}"
            CONTENT "#include \"${CMAKE_CURRENT_SOURCE_DIR}/${header}\"\n" @ONLY)
    endforeach()
    target_include_directories(fowl_${name} PUBLIC "${include_root}")
endfunction()
