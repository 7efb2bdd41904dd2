fowl_add_layer(text)
fowl_gather_headers(text roles every_role_words.h)
target_link_libraries(fowl_text PUBLIC fowl::model Qt6::Core)
# Lists in a code page are decoded by the system. Windows' header must not reach other sources.
if(WIN32)
    set_source_files_properties(lists/list_table.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
else()
    find_package(Iconv REQUIRED)
    target_link_libraries(fowl_text PRIVATE Iconv::Iconv)
endif()

set(compiled_translations)
foreach(language IN ITEMS ko en)
    set(source "${PROJECT_SOURCE_DIR}/translations/fowlplay_${language}.ts")
    set(compiled "${CMAKE_CURRENT_BINARY_DIR}/fowlplay_${language}.qm")
    add_custom_command(OUTPUT "${compiled}" DEPENDS "${source}"
        COMMAND Qt6::lrelease -silent "${source}" -qm "${compiled}" VERBATIM)
    list(APPEND compiled_translations "${compiled}")
endforeach()
qt_add_resources(fowl_text translations
    PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${compiled_translations})
