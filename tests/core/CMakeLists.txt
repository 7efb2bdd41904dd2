# The sanitizer build compiles only these and the model's tests.
fowl_add_suites(core_tests LABEL core LIBRARIES fowl::core)

# Preprocesses `#include "core/game.h"` with each layer's include path. It must work for the core
# itself, and fail for every layer that may not see a secret.
if(NOT MSVC)
    set(probe "${CMAKE_CURRENT_BINARY_DIR}/includes_core.cpp")
    file(CONFIGURE OUTPUT "${probe}" CONTENT "#include \"core/game.h\"\n")
    foreach(layer IN ITEMS core model text storage arcade bots widgets)
        if(NOT TARGET fowl_${layer})
            continue()
        endif()
        add_test(NAME layer_${layer}_test
            COMMAND "${CMAKE_CXX_COMPILER}" -std=c++20 -MM "${probe}"
                "-I$<JOIN:$<TARGET_PROPERTY:fowl_${layer},INCLUDE_DIRECTORIES>,;-I>"
            COMMAND_EXPAND_LISTS)
        set_tests_properties(layer_${layer}_test PROPERTIES LABELS core ENVIRONMENT LC_ALL=C)
        if(NOT layer STREQUAL "core")
            set_tests_properties(layer_${layer}_test PROPERTIES
                PASS_REGULAR_EXPRESSION "core/game\\.h(: No such file|' file not found)")
        endif()
    endforeach()
endif()
