find_package(Qt6 REQUIRED COMPONENTS Test)

add_executable(screenshots
    screenshots/arcade_shots.cpp screenshots/main.cpp screenshots/table_shots.cpp)
set_target_properties(screenshots PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(screenshots PRIVATE fowl_table)

add_executable(propose_decks
    propose_decks/forecast.cpp propose_decks/main.cpp propose_decks/recipes.cpp)
set_target_properties(propose_decks PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(propose_decks PRIVATE fowl::simulation)

add_executable(tune_rates tune_rates.cpp)
set_target_properties(tune_rates PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(tune_rates PRIVATE fowl::bots fowl::simulation)
