fowl_add_suites(widget_tests LABEL gui LIBRARIES fowl_table SUITES
    composing_test
    covers_test
    fit_test
    language_test
    round_test
    setup_test
    whole_game_test
)

fowl_add_suites(part_tests LABEL gui LIBRARIES fowl::widgets SUITES
    art_test
    fitted_text_test
    tile_test
)
target_compile_definitions(part_tests PRIVATE
    FOWL_DRAWINGS="${PROJECT_SOURCE_DIR}/resources/art"
    FOWL_DRAWN_ART="$<TARGET_PROPERTY:fowl_widgets,BINARY_DIR>/art")

fowl_add_suites(comfort_tests LABEL gui LIBRARIES fowl_table SUITES
    group_test
    host_test
    recap_test
)
target_compile_definitions(comfort_tests PRIVATE FOWL_SAMPLES="${FOWL_SAMPLES}")
