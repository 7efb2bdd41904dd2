fowl_add_suites(text_tests LABEL controller LIBRARIES fowl::text SUITES
    names_test
    phrase_test
)
