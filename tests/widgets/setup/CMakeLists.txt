fowl_add_suites(setup_tests LABEL gui LIBRARIES fowl_table)
set_property(TEST group_evening_test APPEND PROPERTY LABELS evening)
