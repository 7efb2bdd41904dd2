fowl_add_suites(secrecy_tests LABEL secrecy LIBRARIES fowl_table fowl::core fowl::storage SUITES
    turns_test
    twin_screens_test
    twin_views_test
)
target_sources(secrecy_tests PRIVATE knowledge.h onlooker.cpp onlooker.h twins.cpp twins.h)
