# fowl_copy_debian_notices(<folder> <files>...) copies the copyright file of each Debian package that
# owns one of the files, with the licences that those refer to, and lists the packages' sources.
function(fowl_copy_debian_notices folder)
    find_program(dpkg_query dpkg-query)
    if(NOT dpkg_query)
        return()
    endif()

    # dpkg knows some libraries by their path under /lib, and others under /usr/lib.
    set(patterns)
    foreach(file IN LISTS ARGN)
        file(REAL_PATH "${file}" file)
        string(REGEX REPLACE "^/usr/" "*/" pattern "${file}")
        list(APPEND patterns "${pattern}")
    endforeach()
    execute_process(COMMAND "${dpkg_query}" --search ${patterns} OUTPUT_VARIABLE owners ERROR_QUIET)
    string(REGEX REPLACE ": [^\n]*\n" ";" packages "${owners}")
    list(REMOVE_ITEM packages "")
    list(REMOVE_DUPLICATES packages)
    if(NOT packages)
        return()
    endif()

    file(MAKE_DIRECTORY "${folder}/common-licenses")
    foreach(package IN LISTS packages)
        string(REGEX REPLACE ":.*" "" name "${package}")
        file(COPY_FILE "/usr/share/doc/${name}/copyright" "${folder}/${name}.txt")
    endforeach()
    file(GLOB licences /usr/share/common-licenses/*)
    foreach(licence IN LISTS licences)
        cmake_path(GET licence FILENAME name)
        file(COPY_FILE "${licence}" "${folder}/common-licenses/${name}")
    endforeach()
    execute_process(COMMAND "${dpkg_query}" --show
        --showformat [[${Package}: apt-get source ${source:Package}=${source:Version}\n]] ${packages}
        OUTPUT_FILE "${folder}/SOURCES.txt" COMMAND_ERROR_IS_FATAL ANY)
endfunction()
