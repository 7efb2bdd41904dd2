fowl_add_suites(bot_tests LABEL bots
    LIBRARIES fowl::bots fowl::simulation fowl::console fowl::controller fowl::storage
    SUITES
    belief_test
    conduct_test
    simulate_command_test
    simulation_test
    statement_test
    tactics_test
)
add_dependencies(bot_tests fowlplay-cli)
target_compile_definitions(bot_tests PRIVATE
    FOWL_PROGRAM="$<TARGET_FILE:fowlplay-cli>" FOWL_SAMPLES="${FOWL_SAMPLES}")

fowl_add_suites(bot_widget_tests LABEL bots LIBRARIES fowl_table SUITES
    bot_setup_test
    bot_table_test
)
