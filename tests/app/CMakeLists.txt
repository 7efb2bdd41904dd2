fowl_add_test(command_line_test LABEL gui)
add_dependencies(command_line_test fowlplay)
target_compile_definitions(command_line_test PRIVATE
    FOWL_PROGRAM="$<TARGET_FILE:fowlplay>" FOWL_VERSION="${PROJECT_VERSION}")
