fowl_add_layer(widgets
    context.cpp context.h
    game_menu.cpp game_menu.h
    game_screens.cpp game_screens.h
    head_start.cpp head_start.h
    lobby.cpp lobby.h
    main_window.cpp main_window.h
    theme.cpp theme.h
    top_bar.cpp top_bar.h
    translated.h
    arcade/arcade_games.cpp arcade/arcade_games.h
    arcade/arcade_page.cpp arcade/arcade_page.h
    arcade/score_dialog.cpp arcade/score_dialog.h
    arcade/snake/arena_view.cpp arcade/snake/arena_view.h
    arcade/snake/pool.cpp arcade/snake/pool.h
    arcade/snake/puzzle_board.cpp arcade/snake/puzzle_board.h
    arcade/snake/snake_figure.cpp arcade/snake/snake_figure.h
    arcade/snake/snake_keys.cpp arcade/snake/snake_keys.h
    arcade/snake/snake_options.cpp arcade/snake/snake_options.h
    arcade/snake/snake_page.cpp arcade/snake/snake_page.h
    arcade/snake/trail_view.cpp arcade/snake/trail_view.h
    arcade/typing/rain_options.cpp arcade/typing/rain_options.h
    arcade/typing/rain_page.cpp arcade/typing/rain_page.h
    arcade/typing/rain_view.cpp arcade/typing/rain_view.h
    arcade/typing/word_tag.cpp arcade/typing/word_tag.h
    chores/chore.h
    chores/puzzle_chore.cpp chores/puzzle_chore.h
    chores/rain_chore.cpp chores/rain_chore.h
    dialogs/balance_panel.cpp dialogs/balance_panel.h
    dialogs/deck_row.cpp dialogs/deck_row.h
    dialogs/help_dialog.cpp dialogs/help_dialog.h
    dialogs/log_dialog.cpp dialogs/log_dialog.h
    dialogs/messages.cpp dialogs/messages.h
    dialogs/player_picker.cpp dialogs/player_picker.h
    dialogs/player_row.cpp dialogs/player_row.h
    dialogs/recap_dialog.cpp dialogs/recap_dialog.h
    dialogs/results_dialog.cpp dialogs/results_dialog.h
    dialogs/rules_panel.cpp dialogs/rules_panel.h
    dialogs/saved_games_dialog.cpp dialogs/saved_games_dialog.h
    dialogs/setup_dialog.cpp dialogs/setup_dialog.h
    dialogs/statement_dialog.cpp dialogs/statement_dialog.h
    pages/briefing_page.cpp pages/briefing_page.h
    pages/card_page.cpp pages/card_page.h
    pages/chore_page.cpp pages/chore_page.h
    pages/cover_page.cpp pages/cover_page.h
    pages/dawn_page.cpp pages/dawn_page.h
    pages/discussion_page.cpp pages/discussion_page.h
    pages/ending_page.cpp pages/ending_page.h
    pages/home_page.cpp pages/home_page.h
    pages/open_vote_page.cpp pages/open_vote_page.h
    pages/page.h
    pages/pause_page.cpp pages/pause_page.h
    pages/table_page.cpp pages/table_page.h
    pages/verdict_page.cpp pages/verdict_page.h
    parts/backdrop.cpp parts/backdrop.h
    parts/baked_art.cpp parts/baked_art.h
    parts/balance_bar.cpp parts/balance_bar.h
    parts/cached_pixmap.h
    parts/composing_line_edit.cpp parts/composing_line_edit.h
    parts/curtain.cpp parts/curtain.h
    parts/fit_label.cpp parts/fit_label.h
    parts/fitted_text.cpp parts/fitted_text.h
    parts/glow_leveller.cpp parts/glow_leveller.h
    parts/language_button.cpp parts/language_button.h
    parts/picture.cpp parts/picture.h
    parts/pond_view.cpp parts/pond_view.h
    parts/recap_sheet.cpp parts/recap_sheet.h
    parts/spare_memory.cpp parts/spare_memory.h
    parts/sprite.cpp parts/sprite.h
    parts/tab_order.cpp parts/tab_order.h
    parts/talk_panel.cpp parts/talk_panel.h
    parts/tile.cpp parts/tile.h
    parts/tile_grid.cpp parts/tile_grid.h
    parts/timer_panel.cpp parts/timer_panel.h
    parts/wheel_guard.h
)
# Not AUTOUIC: with Ninja, an edited form would reach the program only in the second build.
file(GLOB forms CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/ui/*.ui")
qt_wrap_ui(form_headers ${forms})
target_sources(fowl_widgets PRIVATE ${form_headers})
target_include_directories(fowl_widgets PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
# moc has a folder of its own, so that no header left by AUTOUIC can hide a form's.
set_target_properties(fowl_widgets PROPERTIES
    AUTOMOC ON AUTOGEN_BUILD_DIR "${CMAKE_CURRENT_BINARY_DIR}/moc")
target_link_libraries(fowl_widgets
    PUBLIC fowl::arcade fowl::controller fowl::model fowl::text Qt6::Widgets Threads::Threads)
fowl_embed_resources(fowl_widgets)

# Optional: without fontconfig's headers, or before glibc 2.35, the program starts a little later.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    include(CheckCXXSymbolExists)
    check_cxx_symbol_exists(MADV_POPULATE_WRITE sys/mman.h FOWL_CAN_POPULATE)
    find_package(Fontconfig)
    if(FOWL_CAN_POPULATE AND Fontconfig_FOUND)
        target_compile_definitions(fowl_widgets PRIVATE FOWL_HEAD_START)
        target_link_libraries(fowl_widgets PRIVATE Fontconfig::Fontconfig)
    endif()
endif()
