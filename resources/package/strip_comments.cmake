# CPack's own stripping leaves the compiler's note of its version, which Debian's packages drop.
if(CPACK_GENERATOR STREQUAL "DEB")
    file(GLOB programs "${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/bin/*")
    execute_process(COMMAND strip --remove-section=.comment ${programs} COMMAND_ERROR_IS_FATAL ANY)
endif()
