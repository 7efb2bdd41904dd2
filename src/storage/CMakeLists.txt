fowl_add_layer(storage
    json_file.cpp json_file.h
    score_file.cpp score_file.h
)
target_link_libraries(fowl_storage PUBLIC fowl::model Qt6::Core)
