# The suites of this folder hold for every page.
fowl_add_suites(widget_tests LABEL gui LIBRARIES fowl_table)
target_compile_definitions(widget_tests PRIVATE FOWL_FORMS="${PROJECT_SOURCE_DIR}/ui")
add_test(NAME fit_test_at_150_percent COMMAND widget_tests fit_test)
set_tests_properties(fit_test_at_150_percent PROPERTIES
    LABELS gui ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QT_SCALE_FACTOR=1.5" TIMEOUT 600)

add_subdirectory(kit)
add_subdirectory(title)
add_subdirectory(setup)
add_subdirectory(table)
add_subdirectory(recap)
add_subdirectory(arcade)
