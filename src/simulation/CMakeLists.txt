fowl_add_layer(simulation
    bot_seats.cpp bot_seats.h
    lottery.cpp lottery.h
    simulation.cpp simulation.h
)
target_link_libraries(fowl_simulation PUBLIC fowl::core PRIVATE fowl::bots Threads::Threads)
