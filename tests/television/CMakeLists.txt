# Screens are plugged in and out through the offscreen platform, which takes a private header.
find_path(FOWL_QPA_HEADERS qpa/qplatformnativeinterface.h
    HINTS ${Qt6Gui_INCLUDE_DIRS} PATH_SUFFIXES "${Qt6_VERSION}/QtGui" NO_DEFAULT_PATH)
if(FOWL_QPA_HEADERS)
    include_directories(SYSTEM "${FOWL_QPA_HEADERS}")
else()
    message(STATUS "Qt's private headers are missing, so second_screen_test is left out")
    set(unplugged EXCLUDE "^second_screen_")
endif()
fowl_add_suites(television_tests LABEL television ${unplugged}
    LIBRARIES fowl_table fowl::core fowl::storage)
target_sources(television_tests PRIVATE ../secrecy/onlooker.cpp ../secrecy/twins.cpp)
