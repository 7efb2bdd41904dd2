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

# Builds a module on Linux's own library if that is found, or else on a part of Qt, and says what is
# lost if neither is. The program looks for modules in its own folder, and then in ../lib/fowlplay.
function(fowl_add_module name loss)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "HEADER;LIBRARY;SOURCE;QT_PART;QT_SOURCE" "")
    find_path(${arg_LIBRARY}_HEADERS ${arg_HEADER})
    find_library(${arg_LIBRARY}_LIBRARY ${arg_LIBRARY})
    if(NOT APPLE AND ${arg_LIBRARY}_HEADERS AND ${arg_LIBRARY}_LIBRARY)
        add_library(${name} MODULE ${arg_SOURCE})
        target_include_directories(${name} SYSTEM PRIVATE "${${arg_LIBRARY}_HEADERS}")
        target_link_libraries(${name} PRIVATE Qt6::Core "${${arg_LIBRARY}_LIBRARY}")
    else()
        find_package(Qt6${arg_QT_PART} QUIET)
        if(NOT Qt6${arg_QT_PART}_FOUND)
            message(STATUS "Qt ${arg_QT_PART} was not found, so the game will have no ${loss}")
            return()
        endif()
        add_library(${name} MODULE ${arg_QT_SOURCE})
        target_link_libraries(${name} PRIVATE Qt6::${arg_QT_PART})
    endif()
    set_target_properties(${name} PROPERTIES
        PREFIX "" LIBRARY_OUTPUT_DIRECTORY "$<TARGET_FILE_DIR:fowlplay>")
endfunction()

fowl_add_module(fowlplay-sound sounds HEADER pulse/simple.h LIBRARY pulse-simple
    SOURCE pulse_module.cpp QT_PART Multimedia QT_SOURCE multimedia_module.cpp)
fowl_add_module(fowlplay-speech voice HEADER speech-dispatcher/libspeechd.h LIBRARY speechd
    SOURCE speechd_module.cpp QT_PART TextToSpeech QT_SOURCE speech_module.cpp)
