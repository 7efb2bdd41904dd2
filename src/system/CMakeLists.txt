fowl_add_layer(system)
set_target_properties(fowl_system PROPERTIES AUTOMOC ON)
target_link_libraries(fowl_system PUBLIC Qt6::Core)
