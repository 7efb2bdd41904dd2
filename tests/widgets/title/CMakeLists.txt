fowl_add_suites(title_tests LABEL storage LIBRARIES fowl_table fowl::core fowl::storage)
