fowl_add_suites(recap_tests LABEL gui LIBRARIES fowl_table)
