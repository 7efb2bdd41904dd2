file(GLOB role_files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" strategies/*.cpp strategies/*.h)
fowl_add_layer(bots
    belief.cpp belief.h
    bot.cpp bot.h
    casual.cpp casual.h
    evidence.cpp evidence.h
    situation.cpp situation.h
    strategy.cpp strategy.h
    strategy_book.cpp strategy_book.h
    talk.cpp talk.h
    ${role_files}
)
target_link_libraries(fowl_bots PUBLIC fowl::model)
