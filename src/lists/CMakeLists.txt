fowl_add_layer(lists)
target_link_libraries(fowl_lists PUBLIC fowl::text)
# Lists in a code page are decoded by the system. Windows' header must not reach other sources.
if(WIN32)
    set_source_files_properties(list_table.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
else()
    find_package(Iconv REQUIRED)
    target_link_libraries(fowl_lists PRIVATE Iconv::Iconv)
endif()
