fowl_add_suites(controller_tests LABEL controller
    LIBRARIES fowl::controller fowl::core fowl::storage)
