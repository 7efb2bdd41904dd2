fowl_add_suites(play_tests LABEL controller
    LIBRARIES fowl::play fowl::core fowl::storage)
