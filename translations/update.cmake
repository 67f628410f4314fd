# Brings each of CATALOGUES up to date with the sources, using LUPDATE.
set(root ${CMAKE_CURRENT_LIST_DIR}/..)
foreach(catalogue IN LISTS CATALOGUES)
    set(only "")
    if(catalogue MATCHES "_en\\.ts$")
        set(only -pluralonly)
    endif()
    execute_process(
        COMMAND ${LUPDATE} -silent -no-obsolete -locations none ${only} -I ${root}
                -tr-function-alias QT_TR_NOOP+=TR,QT_TRANSLATE_NOOP+=phrase,QT_TRANSLATE_N_NOOP+=plural
                ${root}/app ${root}/core ${root}/editor -ts ${catalogue}
        COMMAND_ERROR_IS_FATAL ANY)
endforeach()
