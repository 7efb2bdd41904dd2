fowl_add_layer(sound EXCLUDE "_(device|loader|module)\\.cpp$")
target_link_libraries(fowl_sound PUBLIC fowl::controller)

set(resources "${PROJECT_SOURCE_DIR}/resources")
file(GLOB sounds CONFIGURE_DEPENDS "${resources}/sounds/*.wav")
qt_add_resources(fowl_sound sounds PREFIX / BASE "${resources}" FILES ${sounds} OPTIONS --no-compress)

if(WIN32)
    target_sources(fowl_sound PRIVATE windows_device.cpp)
    target_link_libraries(fowl_sound PRIVATE winmm)
    return()
endif()

target_sources(fowl_sound PRIVATE module_loader.cpp)
find_package(Qt6Multimedia QUIET)
if(NOT Qt6Multimedia_FOUND)
    message(STATUS "Qt Multimedia was not found, so the game will be silent")
    return()
endif()

# The program looks for it in its own folder, and then in ../lib/fowlplay.
add_library(fowlplay-sound MODULE multimedia_module.cpp sound_device.h)
set_target_properties(fowlplay-sound PROPERTIES
    PREFIX "" LIBRARY_OUTPUT_DIRECTORY "$<TARGET_FILE_DIR:fowlplay>")
target_link_libraries(fowlplay-sound PRIVATE Qt6::Multimedia)
add_dependencies(fowlplay fowlplay-sound)
