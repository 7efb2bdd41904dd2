fowl_add_suites(arcade_page_tests LABEL arcade EXCLUDE "^real_input_method" LIBRARIES fowl_table)
set_property(TEST tournament_test APPEND PROPERTY LABELS evening)

# This suite needs a display and an input method, which its script starts.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    target_sources(arcade_page_tests PRIVATE real_input_method_test.cpp)
    cmake_path(ABSOLUTE_PATH QT6_INSTALL_PLUGINS BASE_DIRECTORY "${QT6_INSTALL_PREFIX}"
        OUTPUT_VARIABLE qt_plugins)
    add_test(NAME real_input_method_test COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/with-fcitx"
        "${qt_plugins}" $<TARGET_FILE:arcade_page_tests> real_input_method_test)
    set_tests_properties(real_input_method_test PROPERTIES
        LABELS arcade SKIP_RETURN_CODE 77 TIMEOUT 600)
endif()
