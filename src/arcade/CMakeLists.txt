fowl_add_layer(arcade)
target_link_libraries(fowl_arcade PUBLIC fowl::model)
