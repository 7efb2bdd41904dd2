# A project of its own, so that a cross build can compile it for the machine that builds.
cmake_minimum_required(VERSION 3.22)
project(BakeArt LANGUAGES CXX)

find_package(Qt6 REQUIRED COMPONENTS Gui)

add_executable(bake_art bake_art.cpp)
set_target_properties(bake_art PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
target_compile_features(bake_art PRIVATE cxx_std_20)
target_include_directories(bake_art PRIVATE ../../src/widgets/kit)
target_link_libraries(bake_art PRIVATE Qt6::Gui)
