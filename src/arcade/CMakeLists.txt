fowl_add_layer(arcade
    snake/arena.cpp snake/arena.h
    snake/grid.h
    snake/puzzle.cpp snake/puzzle.h
    snake/solver.cpp snake/solver.h
    snake/trail.cpp snake/trail.h
    typing/keystrokes.cpp typing/keystrokes.h
    typing/rain_game.cpp typing/rain_game.h
    typing/typing_meter.cpp typing/typing_meter.h
    typing/vocabulary.cpp typing/vocabulary.h
)
target_link_libraries(fowl_arcade PUBLIC fowl::model)
