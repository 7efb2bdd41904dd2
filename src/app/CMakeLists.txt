add_executable(fowlplay WIN32 MACOSX_BUNDLE
    head_start.cpp head_start.h launch_options.cpp launch_options.h main.cpp)
target_compile_definitions(fowlplay PRIVATE FOWL_VERSION="${PROJECT_VERSION}")
target_link_libraries(fowlplay PRIVATE fowl::widgets fowl::controller fowl::sound Threads::Threads)

# Optional: without fontconfig's headers, or before glibc 2.35, the program starts a little later.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    include(CheckCXXSymbolExists)
    check_cxx_symbol_exists(MADV_POPULATE_WRITE sys/mman.h FOWL_CAN_POPULATE)
    find_package(Fontconfig)
    if(FOWL_CAN_POPULATE AND Fontconfig_FOUND)
        target_compile_definitions(fowlplay PRIVATE FOWL_HEAD_START)
        target_link_libraries(fowlplay PRIVATE Fontconfig::Fontconfig)
    endif()
endif()

add_subdirectory(sound)
