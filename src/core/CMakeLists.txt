file(GLOB role_files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" roles/*.cpp roles/*.h)
fowl_add_layer(core
    ballot_box.cpp ballot_box.h
    bird.cpp bird.h
    bird_list.cpp bird_list.h
    chores.cpp chores.h
    game.cpp game.h
    hatchery.cpp hatchery.h
    night.cpp night.h
    replay.cpp replay.h
    round_plan.cpp round_plan.h
    setup_check.cpp setup_check.h
    victory.cpp victory.h
    visibility.cpp visibility.h
    ${role_files}
)
target_link_libraries(fowl_core PUBLIC fowl::model)
