fowl_add_layer(bots
    belief.cpp belief.h
    bot.cpp bot.h
    casual.cpp casual.h
    evidence.cpp evidence.h
    situation.cpp situation.h
    strategy.cpp strategy.h
    strategy_book.cpp strategy_book.h
    talk.cpp talk.h
    strategies/assassin.cpp strategies/assassin.h
    strategies/detective.cpp strategies/detective.h
    strategies/dodo.cpp strategies/dodo.h
    strategies/duck.cpp strategies/duck.h
    strategies/falcon.cpp strategies/falcon.h
    strategies/goose.h
    strategies/mortician.cpp strategies/mortician.h
)
target_link_libraries(fowl_bots PUBLIC fowl::model)
