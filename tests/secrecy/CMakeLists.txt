fowl_add_suites(secrecy_tests LABEL secrecy LIBRARIES fowl_table fowl::core fowl::storage)
