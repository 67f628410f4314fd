# CPack reads this before it packs. Plugins are not linked, so dpkg-shlibdeps cannot see that we need Qt's for SVG.
# Debian 12 has them in the library's package, and later releases in qt6-svg-plugins.
if(CPACK_GENERATOR STREQUAL "DEB")
    execute_process(COMMAND dpkg-query --listfiles libqt6svg6 OUTPUT_VARIABLE files ERROR_QUIET)
    if(NOT files MATCHES "/libqsvg\\.so")
        string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", qt6-svg-plugins")
    endif()
endif()
