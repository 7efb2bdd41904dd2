fowl_add_layer(storage
    cp949.cpp cp949.h
    game_file.cpp game_file.h
    json_file.cpp json_file.h
    json_values.h
    party_file.cpp party_file.h
    score_file.cpp score_file.h
    word_file.cpp word_file.h
)
target_link_libraries(fowl_storage PUBLIC fowl::model Qt6::Core PRIVATE fowl::text)
