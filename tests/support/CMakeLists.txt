# Plays the real program through its widgets, for the tests, the benchmarks and the screenshots.
add_library(fowl_table STATIC
    crowded_game.h
    fake_clock.h
    parties.h
    snake_pilot.h
    table.cpp table.h
    user.cpp user.h
)
set_target_properties(fowl_table PROPERTIES AUTOMOC OFF)
target_include_directories(fowl_table PUBLIC "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(fowl_table PUBLIC fowl::widgets Qt6::Test)
