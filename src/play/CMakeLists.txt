fowl_add_layer(play)
set_target_properties(fowl_play PROPERTIES AUTOMOC ON)
target_link_libraries(fowl_play
    PUBLIC fowl::library fowl::sound fowl::system PRIVATE fowl::core fowl::simulation)
