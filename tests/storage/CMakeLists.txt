fowl_add_suites(storage_tests LABEL storage EXCLUDE "^doomed_player"
    LIBRARIES fowl::play fowl::core fowl::storage)

add_executable(doomed_player doomed_player.cpp action_line.h)
set_target_properties(doomed_player PROPERTIES AUTOMOC OFF)
target_include_directories(doomed_player PRIVATE "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(doomed_player PRIVATE fowl::play)

add_dependencies(storage_tests doomed_player)
target_compile_definitions(storage_tests PRIVATE FOWL_DOOMED_PLAYER="$<TARGET_FILE:doomed_player>")
