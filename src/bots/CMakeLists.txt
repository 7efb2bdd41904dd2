fowl_add_layer(bots)
target_link_libraries(fowl_bots PUBLIC fowl::model)
