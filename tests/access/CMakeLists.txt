fowl_add_suites(access_tests LABEL gui LIBRARIES fowl_table fowl::sound SUITES
    access_test
    keyboard_test
    sound_test
)
target_sources(access_tests PRIVATE lettering.cpp lettering.h tour.cpp tour.h)

add_dependencies(access_tests fowlplay)
target_compile_definitions(access_tests PRIVATE FOWL_PROGRAM="$<TARGET_FILE:fowlplay>"
    FOWL_SOUND_MODULE="$<$<TARGET_EXISTS:fowlplay-sound>:$<TARGET_FILE_DIR:fowlplay>/fowlplay-sound>")
