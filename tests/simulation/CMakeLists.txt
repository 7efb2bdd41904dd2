fowl_add_suites(simulation_tests LABEL bots LIBRARIES fowl::simulation fowl::setup)
