fowl_add_suites(kit_tests LABEL gui LIBRARIES fowl_table)
target_compile_definitions(kit_tests PRIVATE
    FOWL_DRAWINGS="${PROJECT_SOURCE_DIR}/resources/art")
