fowl_add_suites(role_tests LABEL gui LIBRARIES fowl_table fowl::simulation fowl::storage SUITES
    chore_page_test
    full_deck_test
    role_files_test
    role_games_test
    tuning_test
)
set_tests_properties(role_files_test PROPERTIES LABELS "console;storage")
set_tests_properties(tuning_test PROPERTIES LABELS bots)
add_dependencies(role_tests fowlplay-cli)
target_compile_definitions(role_tests PRIVATE
    FOWL_PROGRAM="$<TARGET_FILE:fowlplay-cli>" FOWL_SAMPLES="${FOWL_SAMPLES}")
