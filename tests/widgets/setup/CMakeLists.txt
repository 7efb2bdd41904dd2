fowl_add_suites(setup_tests LABEL gui LIBRARIES fowl_table)
