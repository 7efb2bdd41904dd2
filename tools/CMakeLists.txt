find_package(Qt6 REQUIRED COMPONENTS Test)

add_executable(screenshots screenshots.cpp)
set_target_properties(screenshots PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(screenshots PRIVATE fowl_table)
