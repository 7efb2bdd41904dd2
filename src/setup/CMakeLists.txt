fowl_add_layer(setup)
set_target_properties(fowl_setup PROPERTIES AUTOMOC ON)
target_link_libraries(fowl_setup PUBLIC fowl::library fowl::system PRIVATE fowl::core fowl::simulation)
