fowl_add_layer(storage)
target_link_libraries(fowl_storage PUBLIC fowl::model Qt6::Core PRIVATE fowl::text)
