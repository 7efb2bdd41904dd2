fowl_add_layer(sound EXCLUDE "_(device|loader|module)\\.cpp$")
set_target_properties(fowl_sound PROPERTIES AUTOMOC ON)
target_link_libraries(fowl_sound PUBLIC fowl::library)

set(resources "${PROJECT_SOURCE_DIR}/resources")
file(GLOB sounds CONFIGURE_DEPENDS "${resources}/sounds/*.wav")
qt_add_resources(fowl_sound sounds PREFIX / BASE "${resources}" FILES ${sounds} OPTIONS --no-compress)

if(WIN32)
    target_sources(fowl_sound PRIVATE sapi_device.cpp windows_device.cpp)
    target_link_libraries(fowl_sound PRIVATE ole32 sapi uuid winmm)
    return()
endif()

target_sources(fowl_sound PRIVATE module_loader.cpp)

# Builds a module if its part of Qt is found, and says what is lost if not. The program looks for
# modules in its own folder, and then in ../lib/fowlplay.
function(fowl_add_module name qt_part source loss)
    find_package(Qt6${qt_part} QUIET)
    if(NOT Qt6${qt_part}_FOUND)
        message(STATUS "Qt ${qt_part} was not found, so the game will have no ${loss}")
        return()
    endif()
    add_library(${name} MODULE ${source})
    set_target_properties(${name} PROPERTIES
        PREFIX "" LIBRARY_OUTPUT_DIRECTORY "$<TARGET_FILE_DIR:fowlplay>")
    target_link_libraries(${name} PRIVATE Qt6::${qt_part})
endfunction()

fowl_add_module(fowlplay-sound Multimedia multimedia_module.cpp sounds)
fowl_add_module(fowlplay-speech TextToSpeech speech_module.cpp voice)
