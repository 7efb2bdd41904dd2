fowl_add_layer(text)
fowl_gather_headers(text roles every_role_words.h)
target_link_libraries(fowl_text PUBLIC fowl::model Qt6::Core)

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
