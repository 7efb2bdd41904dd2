fowl_add_suites(controller_tests LABEL controller LIBRARIES fowl::controller SUITES
    discussion_timer_test
    game_controller_test
    party_editor_test
    preferences_test
)
