# Tells the desktop of our file types, at the end of "cmake --install".
# A package must not hold the caches that this writes: its package manager makes them.
function(gridwright_refresh tool folder)
    if(NOT "$ENV{DESTDIR}" STREQUAL "" OR CMAKE_INSTALL_PREFIX MATCHES "/_CPack_Packages/")
        return()
    endif()
    cmake_path(ABSOLUTE_PATH folder BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}/")
    execute_process(COMMAND ${tool} "${folder}" RESULT_VARIABLE result ERROR_VARIABLE complaint)
    if(NOT result EQUAL 0)
        message(WARNING "The desktop may not know Gridwright's files until you run: ${tool} ${folder}\n${complaint}")
    endif()
endfunction()

gridwright_refresh(update-mime-database "@share@/mime")
gridwright_refresh(update-desktop-database "@share@/applications")
