# fowl_add_fuzzer(<name> LIBRARIES <libraries>...) builds <name>_fuzzer.cpp, and registers a test
# that replays corpus/<name>/. Without FOWL_FUZZ, replaying is all that the program can do.
function(fowl_add_fuzzer name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LIBRARIES")
    set(target ${name}_fuzzer)
    add_executable(${target} ${target}.cpp fuzzer.h)
    set_target_properties(${target} PROPERTIES AUTOMOC OFF)
    target_link_libraries(${target} PRIVATE ${arg_LIBRARIES})
    if(FOWL_FUZZ)
        target_link_options(${target} PRIVATE -fsanitize=fuzzer)
    else()
        target_sources(${target} PRIVATE replay_main.cpp)
    endif()

    file(GLOB corpus CONFIGURE_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/corpus/${name}/*")
    add_test(NAME ${name}_corpus_test COMMAND ${target} ${corpus})
    set_tests_properties(${name}_corpus_test PROPERTIES LABELS fuzz TIMEOUT 600)
endfunction()

fowl_add_fuzzer(console LIBRARIES fowl::console)
fowl_add_fuzzer(list LIBRARIES fowl::lists)
fowl_add_fuzzer(saved_game LIBRARIES fowl::core fowl::storage fowl::text)
