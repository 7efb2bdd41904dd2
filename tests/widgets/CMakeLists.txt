# The suites of this folder hold for every page.
fowl_add_suites(widget_tests LABEL gui LIBRARIES fowl_table)

add_subdirectory(kit)
add_subdirectory(title)
add_subdirectory(setup)
add_subdirectory(table)
add_subdirectory(recap)
add_subdirectory(arcade)
