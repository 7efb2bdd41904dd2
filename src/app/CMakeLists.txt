add_executable(fowlplay WIN32 MACOSX_BUNDLE launch_options.cpp launch_options.h main.cpp
    open_display.cpp open_display.h)
target_compile_definitions(fowlplay PRIVATE FOWL_VERSION="${PROJECT_VERSION}")
target_link_libraries(fowlplay PRIVATE fowl::widgets fowl::awake fowl::sound)

foreach(module IN ITEMS fowlplay-sound fowlplay-speech)
    if(TARGET ${module})
        add_dependencies(fowlplay ${module})
    endif()
endforeach()

add_subdirectory(awake)
