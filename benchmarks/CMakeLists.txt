# scripts/benchmark runs these. They read /proc.
if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
    return()
endif()
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")

find_package(Qt6 REQUIRED COMPONENTS Test)

add_executable(bare_window bare_window.cpp)
target_link_libraries(bare_window PRIVATE Qt6::Widgets)

add_executable(launch_benchmark launch_benchmark.cpp measure.h)
target_link_libraries(launch_benchmark PRIVATE Qt6::Gui)
target_compile_definitions(launch_benchmark PRIVATE
    FOWL_PROGRAM="$<TARGET_FILE:fowlplay>" BARE_PROGRAM="$<TARGET_FILE:bare_window>")
add_dependencies(launch_benchmark fowlplay bare_window)

add_executable(snake_benchmark snake_benchmark.cpp measure.h)
target_link_libraries(snake_benchmark PRIVATE fowl_table)

add_executable(page_benchmark page_benchmark.cpp measure.h)
target_link_libraries(page_benchmark PRIVATE fowl_table fowl::sound)
if(TARGET fowlplay-sound) # It is looked for beside the program.
    add_dependencies(page_benchmark fowlplay-sound)
    add_custom_command(TARGET page_benchmark POST_BUILD COMMAND "${CMAKE_COMMAND}" -E copy
        "$<TARGET_FILE:fowlplay-sound>" "$<TARGET_FILE_DIR:page_benchmark>")
endif()

add_executable(bots_benchmark bots_benchmark.cpp measure.h)
target_link_libraries(bots_benchmark PRIVATE fowl::setup fowl::simulation)

add_custom_target(benchmarks)
add_dependencies(benchmarks bots_benchmark launch_benchmark page_benchmark snake_benchmark)

add_executable(rain_benchmark rain_benchmark.cpp measure.h)
target_link_libraries(rain_benchmark PRIVATE fowl::widgets)
add_dependencies(benchmarks rain_benchmark)

add_executable(trickster_benchmark trickster_benchmark.cpp)
target_link_libraries(trickster_benchmark PRIVATE fowl::bots fowl::simulation fowl::text)
add_dependencies(benchmarks trickster_benchmark)

add_executable(moment_benchmark moment_benchmark.cpp measure.h)
target_link_libraries(moment_benchmark PRIVATE fowl_table)
add_dependencies(benchmarks moment_benchmark)
