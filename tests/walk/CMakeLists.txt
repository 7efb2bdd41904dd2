fowl_add_suites(walk_tests LABEL evening LIBRARIES fowl_table fowl::core fowl::storage)
