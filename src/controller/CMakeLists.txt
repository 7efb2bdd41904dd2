fowl_add_layer(controller)
set_target_properties(fowl_controller PROPERTIES AUTOMOC ON)
target_link_libraries(fowl_controller PUBLIC fowl::model fowl::text PRIVATE fowl::core fowl::simulation fowl::storage)

file(GLOB word_lists CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/words/*.txt")
qt_add_resources(fowl_controller words
    PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${word_lists} OPTIONS --no-compress)
