# The target core_tests is all that the sanitizer build compiles.
add_custom_target(core_tests)
foreach(name IN ITEMS night_test random_play_test sealed_orders_test vote_test)
    fowl_add_test(${name} LABEL core LIBRARIES fowl::core)
    add_dependencies(core_tests ${name})
endforeach()
fowl_add_suites(option_tests LABEL core LIBRARIES fowl::core
    SUITES chores_test lone_roles_test more_roles_test)
add_dependencies(core_tests option_tests)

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
