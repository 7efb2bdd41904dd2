fowl_add_suites(library_tests LABEL controller LIBRARIES fowl::setup fowl::core fowl::lists fowl::storage)
