fowl_add_layer(core
    ballot_box.cpp ballot_box.h
    bird.cpp bird.h
    bird_list.cpp bird_list.h
    game.cpp game.h
    hatchery.cpp hatchery.h
    night.cpp night.h
    replay.cpp replay.h
    round_plan.cpp round_plan.h
    setup_check.cpp setup_check.h
    victory.cpp victory.h
    visibility.cpp visibility.h
    roles/assassin.cpp roles/assassin.h
    roles/detective.cpp roles/detective.h
    roles/dodo.cpp roles/dodo.h
    roles/duck.cpp roles/duck.h
    roles/falcon.cpp roles/falcon.h
    roles/goose.cpp roles/goose.h
    roles/mortician.cpp roles/mortician.h
)
target_link_libraries(fowl_core PUBLIC fowl::model)
