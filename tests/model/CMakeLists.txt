fowl_add_suites(model_tests LABEL core LIBRARIES fowl::core)
