fowl_add_suites(text_tests LABEL controller LIBRARIES fowl::text)
