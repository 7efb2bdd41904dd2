fowl_add_suites(table_tests LABEL gui LIBRARIES fowl_table fowl::storage)
