fowl_add_layer(simulation)
target_link_libraries(fowl_simulation PUBLIC fowl::core PRIVATE fowl::bots Threads::Threads)
