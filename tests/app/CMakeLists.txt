fowl_add_suites(app_tests LABEL gui LIBRARIES fowl_table fowl::sound)
fowl_test_program(app_tests fowlplay)
target_compile_definitions(app_tests PRIVATE
    FOWL_SOUND_MODULE="$<$<TARGET_EXISTS:fowlplay-sound>:$<TARGET_FILE_DIR:fowlplay>/fowlplay-sound>")
