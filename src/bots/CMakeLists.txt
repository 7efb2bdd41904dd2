fowl_add_layer(bots)
fowl_gather_headers(bots strategies every_strategy.h)
target_link_libraries(fowl_bots PUBLIC fowl::model)
