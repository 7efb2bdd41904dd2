find_package(Qt6 REQUIRED COMPONENTS Test)
set(CMAKE_AUTOMOC ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
set(FOWL_SAMPLES "${CMAKE_CURRENT_SOURCE_DIR}/storage/samples")

# fowl_add_suites(<executable> LABEL <label> LIBRARIES <libraries>... [EXCLUDE <regex>]) builds the
# current folder into one executable, and registers each *_test.cpp as a test. See support/suite.h.
function(fowl_add_suites executable)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "LABEL;EXCLUDE" "LIBRARIES")
    file(GLOB files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.cpp *.h)
    if(arg_EXCLUDE)
        list(FILTER files EXCLUDE REGEX "${arg_EXCLUDE}")
    endif()
    add_executable(${executable} ${files} "${PROJECT_SOURCE_DIR}/tests/support/suite_main.cpp")
    target_link_libraries(${executable} PRIVATE Qt6::Test ${arg_LIBRARIES})
    target_include_directories(${executable} PRIVATE "${PROJECT_SOURCE_DIR}/tests")
    target_compile_definitions(${executable} PRIVATE
        FOWL_SAMPLES="${FOWL_SAMPLES}" FOWL_VERSION="${PROJECT_VERSION}")

    list(FILTER files INCLUDE REGEX "_test\\.cpp$")
    list(TRANSFORM files REPLACE "\\.cpp$" "" OUTPUT_VARIABLE suites)
    foreach(suite IN LISTS suites)
        add_test(NAME ${suite} COMMAND ${executable} ${suite})
        set_tests_properties(${suite} PROPERTIES
            LABELS ${arg_LABEL} ENVIRONMENT "QT_QPA_PLATFORM=offscreen" TIMEOUT 600)
    endforeach()
endfunction()

# fowl_test_program(<executable> <program>) lets the suites run a program as FOWL_PROGRAM.
function(fowl_test_program executable program)
    add_dependencies(${executable} ${program})
    target_compile_definitions(${executable} PRIVATE FOWL_PROGRAM="$<TARGET_FILE:${program}>")
endfunction()

add_subdirectory(support)

add_subdirectory(model)
add_subdirectory(core)
add_subdirectory(bots)
add_subdirectory(simulation)
add_subdirectory(arcade)
add_subdirectory(text)
add_subdirectory(storage)
add_subdirectory(lists)
add_subdirectory(library)
add_subdirectory(play)
add_subdirectory(widgets)
add_subdirectory(app)
add_subdirectory(console)

add_subdirectory(secrecy)
add_subdirectory(television)
add_subdirectory(walk)
add_subdirectory(fuzz)
