fowl_add_layer(console EXCLUDE "^(main|standard_streams)")
target_link_libraries(fowl_console PUBLIC fowl::arcade fowl::core fowl::lists fowl::simulation
    PRIVATE fowl::storage)

add_executable(fowlplay-cli main.cpp standard_streams.h)
if(WIN32)
    target_sources(fowlplay-cli PRIVATE standard_streams_windows.cpp)
else()
    target_sources(fowlplay-cli PRIVATE standard_streams.cpp)
endif()
target_compile_definitions(fowlplay-cli PRIVATE FOWL_VERSION="${PROJECT_VERSION}")
target_link_libraries(fowlplay-cli PRIVATE fowl::console)
