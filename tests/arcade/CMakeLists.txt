fowl_add_suites(arcade_tests LABEL arcade LIBRARIES fowl::arcade)
