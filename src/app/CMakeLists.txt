add_executable(fowlplay WIN32 MACOSX_BUNDLE launch_options.cpp launch_options.h main.cpp
    open_display.cpp open_display.h)
target_compile_definitions(fowlplay PRIVATE FOWL_VERSION="${PROJECT_VERSION}")
target_link_libraries(fowlplay PRIVATE fowl::widgets fowl::controller fowl::awake fowl::sound)

add_subdirectory(awake)
add_subdirectory(sound)
