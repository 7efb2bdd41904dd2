fowl_add_layer(arcade
    snake/arena.cpp snake/arena.h
    snake/grid.h
    snake/puzzle.cpp snake/puzzle.h
    snake/solver.cpp snake/solver.h
    snake/trail.cpp snake/trail.h
)
target_link_libraries(fowl_arcade PUBLIC fowl::model)
