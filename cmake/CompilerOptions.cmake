# Warnings and sanitizers for every target of the project.
if(MSVC)
    add_compile_options(/W4 /utf-8 $<$<BOOL:${FOWL_WARNINGS_AS_ERRORS}>:/WX>)
else()
    # Designated initialisers leave out the fields that keep their defaults.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Woverloaded-virtual
        -Wno-missing-field-initializers $<$<BOOL:${FOWL_WARNINGS_AS_ERRORS}>:-Werror>)
endif()

if(FOWL_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all
        -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()
