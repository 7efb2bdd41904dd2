fowl_add_layer(library)
set_target_properties(fowl_library PROPERTIES AUTOMOC ON)
target_link_libraries(fowl_library PUBLIC fowl::model fowl::text PRIVATE fowl::core fowl::lists fowl::storage)

file(GLOB word_lists CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/words/*.txt")
qt_add_resources(fowl_library words
    PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${word_lists} OPTIONS --no-compress)
