fowl_add_suites(console_tests LABEL console LIBRARIES fowl::console fowl::play fowl::storage)
fowl_test_program(console_tests fowlplay-cli)
target_compile_definitions(console_tests PRIVATE
    FOWL_TRANSCRIPTS="${CMAKE_CURRENT_SOURCE_DIR}/transcripts")

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_test(NAME console_libraries_test COMMAND ldd $<TARGET_FILE:fowlplay-cli>)
    set_tests_properties(console_libraries_test PROPERTIES LABELS console
        PASS_REGULAR_EXPRESSION "libQt6Core"
        FAIL_REGULAR_EXPRESSION "lib(Qt6Gui|Qt6Widgets|X11|xcb|wayland|GL|EGL)")
endif()
