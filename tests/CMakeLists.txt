find_package(Qt6 REQUIRED COMPONENTS Test)
set(CMAKE_AUTOMOC ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
set(FOWL_SAMPLES "${CMAKE_CURRENT_SOURCE_DIR}/storage/samples")

# fowl_add_test(<name> LABEL <label> LIBRARIES <libraries>...) builds and registers <name>.cpp.
function(fowl_add_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "LABEL" "LIBRARIES")
    add_executable(${name} ${name}.cpp)
    target_link_libraries(${name} PRIVATE Qt6::Test ${arg_LIBRARIES})
    target_include_directories(${name} PRIVATE "${PROJECT_SOURCE_DIR}/tests")
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES
        LABELS ${arg_LABEL} ENVIRONMENT "QT_QPA_PLATFORM=offscreen" TIMEOUT 600)
endfunction()

# fowl_add_suites(<executable> LABEL <label> SUITES <names>... LIBRARIES <libraries>...) builds each
# <name>.cpp into one executable, and registers it as a test of its own. See support/suite.h.
function(fowl_add_suites executable)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "LABEL" "SUITES;LIBRARIES")
    list(TRANSFORM arg_SUITES APPEND .cpp OUTPUT_VARIABLE sources)
    add_executable(${executable} ${sources} "${PROJECT_SOURCE_DIR}/tests/support/suite_main.cpp")
    target_link_libraries(${executable} PRIVATE Qt6::Test ${arg_LIBRARIES})
    target_include_directories(${executable} PRIVATE "${PROJECT_SOURCE_DIR}/tests")
    foreach(suite IN LISTS arg_SUITES)
        add_test(NAME ${suite} COMMAND ${executable} ${suite})
        set_tests_properties(${suite} PROPERTIES
            LABELS ${arg_LABEL} ENVIRONMENT "QT_QPA_PLATFORM=offscreen" TIMEOUT 600)
    endforeach()
endfunction()

add_subdirectory(support)
add_subdirectory(core)
add_subdirectory(text)
add_subdirectory(controller)
add_subdirectory(widgets)
add_subdirectory(storage)
add_subdirectory(roles)
add_subdirectory(arcade_typing)
add_subdirectory(app)
add_subdirectory(arcade_snake)
add_subdirectory(fuzz)
add_subdirectory(console)
