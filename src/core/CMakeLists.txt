fowl_add_layer(core)
fowl_gather_headers(core roles every_role.h)
target_link_libraries(fowl_core PUBLIC fowl::model)
