cmake_minimum_required(VERSION 3.22)
project(FowlPlay VERSION 1.0.0 DESCRIPTION "A pass-the-laptop game of hidden roles" LANGUAGES CXX)

option(FOWL_WARNINGS_AS_ERRORS "Treat compiler warnings as errors" OFF)
option(FOWL_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
option(BUILD_TESTING "Build the tests, the benchmarks and the screenshot tool" ON)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets LinguistTools)

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
include(CompilerOptions)
include(Layers)
include(Resources)

add_subdirectory(src/model)
add_subdirectory(src/core)
add_subdirectory(src/text)
add_subdirectory(src/controller)
add_subdirectory(src/widgets)
add_subdirectory(src/app)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
