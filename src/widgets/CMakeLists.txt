fowl_add_layer(widgets)
# Not AUTOUIC: with Ninja, an edited form would reach the program only in the second build.
file(GLOB forms CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/ui/*.ui")
qt_wrap_ui(form_headers ${forms})
target_sources(fowl_widgets PRIVATE ${form_headers})
target_include_directories(fowl_widgets PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
# moc has a folder of its own, so that no header left by AUTOUIC can hide a form's.
set_target_properties(fowl_widgets PROPERTIES
    AUTOMOC ON AUTOGEN_BUILD_DIR "${CMAKE_CURRENT_BINARY_DIR}/moc")
target_link_libraries(fowl_widgets
    PUBLIC fowl::arcade fowl::lists fowl::play fowl::setup Qt6::Widgets Threads::Threads
    PRIVATE fowl::bots)
fowl_embed_resources(fowl_widgets)
