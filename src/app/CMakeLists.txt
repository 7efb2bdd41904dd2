add_executable(fowlplay WIN32 MACOSX_BUNDLE
    font_index.cpp font_index.h launch_options.cpp launch_options.h main.cpp)
target_compile_definitions(fowlplay PRIVATE FOWL_VERSION="${PROJECT_VERSION}")
target_link_libraries(fowlplay PRIVATE fowl::widgets fowl::controller fowl::sound)

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    find_package(Fontconfig) # Optional: without it the program starts a little later.
    if(Fontconfig_FOUND)
        target_compile_definitions(fowlplay PRIVATE FOWL_FONTCONFIG)
        target_link_libraries(fowlplay PRIVATE Fontconfig::Fontconfig)
    endif()
endif()

add_subdirectory(sound)
