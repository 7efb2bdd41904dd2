# Warnings and sanitizers for every target of the project.
option(FOWL_FUZZ "Build tests/fuzz with libFuzzer, and everything with sanitizers (Clang only)" OFF)

if(MSVC)
    add_compile_options(/W4 /utf-8 $<$<BOOL:${FOWL_WARNINGS_AS_ERRORS}>:/WX>)
else()
    # Designated initialisers leave out the fields that keep their defaults.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Woverloaded-virtual
        -Wno-missing-field-initializers $<$<BOOL:${FOWL_WARNINGS_AS_ERRORS}>:-Werror>)
endif()

if(FOWL_SANITIZE OR FOWL_FUZZ)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all
        -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()

if(FOWL_FUZZ)
    if(NOT CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
        message(FATAL_ERROR "FOWL_FUZZ needs Clang: configure with -DCMAKE_CXX_COMPILER=clang++")
    endif()
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()
