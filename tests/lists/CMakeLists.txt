fowl_add_suites(list_tests LABEL controller LIBRARIES fowl::lists)
