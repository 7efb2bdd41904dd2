fowl_add_suites(snake_tests LABEL arcade LIBRARIES fowl_table fowl::console SUITES
    snake_arena_test
    snake_console_test
    snake_page_test
    snake_puzzle_test
)
add_dependencies(snake_tests fowlplay-cli)
target_compile_definitions(snake_tests PRIVATE FOWL_PROGRAM="$<TARGET_FILE:fowlplay-cli>")
