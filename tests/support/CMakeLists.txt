# Plays the real program through its widgets, for the tests, the benchmarks and the screenshots.
file(GLOB files CONFIGURE_DEPENDS *.cpp *.h)
list(FILTER files EXCLUDE REGEX "/suite_main\\.cpp$")
add_library(fowl_table STATIC ${files})
set_target_properties(fowl_table PROPERTIES AUTOMOC OFF)
target_include_directories(fowl_table PUBLIC "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(fowl_table PUBLIC fowl::widgets Qt6::Test)
