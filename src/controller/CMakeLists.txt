fowl_add_layer(controller
    archive.cpp archive.h
    balance_meter.cpp balance_meter.h
    best_scores.cpp best_scores.h
    clock.cpp clock.h
    discussion_timer.cpp discussion_timer.h
    entropy.h
    game_controller.cpp game_controller.h
    party_editor.cpp party_editor.h
    preferences.cpp preferences.h
    proposed_deck.cpp proposed_deck.h
    services.h
    sound_board.cpp sound_board.h
    word_lists.cpp word_lists.h
)
set_target_properties(fowl_controller PROPERTIES AUTOMOC ON)
target_link_libraries(fowl_controller PUBLIC fowl::model fowl::text PRIVATE fowl::core fowl::simulation fowl::storage)

file(GLOB word_lists CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/words/*.txt")
qt_add_resources(fowl_controller words
    PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${word_lists} OPTIONS --no-compress)
