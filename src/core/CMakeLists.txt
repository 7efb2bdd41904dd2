fowl_add_layer(core)
target_link_libraries(fowl_core PUBLIC fowl::model)
