fowl_add_suites(typing_tests LABEL arcade LIBRARIES fowl_table fowl::storage SUITES
    keystrokes_test
    rain_page_test
    rain_rules_test
    word_file_test
)
target_sources(typing_tests PRIVATE rain_table.h)

# This suite needs a display and an input method, which its script starts.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    target_sources(typing_tests PRIVATE real_input_method_test.cpp)
    add_test(NAME real_input_method_test COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/with-fcitx"
        $<TARGET_FILE:typing_tests> real_input_method_test)
    set_tests_properties(real_input_method_test PROPERTIES
        LABELS arcade SKIP_RETURN_CODE 77 TIMEOUT 600)
endif()
