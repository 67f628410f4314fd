# What "cmake --install" installs, and the .deb that CPack makes of it.
include(GNUInstallDirs)
set(id org.gridwright.Gridwright)
set(share ${CMAKE_INSTALL_DATADIR})

install(TARGETS gridwright gridwright-cli)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${share}/doc/gridwright)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md
              ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${share}/doc/gridwright)

if(UNIX)
    foreach(program gridwright gridwright-cli)
        configure_file(${program}.1 ${program}.1 @ONLY)
        set(page ${CMAKE_CURRENT_BINARY_DIR}/${program}.1)
        file(ARCHIVE_CREATE OUTPUT ${page}.gz PATHS ${page} FORMAT raw COMPRESSION GZip COMPRESSION_LEVEL 9)
        install(FILES ${page}.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    endforeach()
endif()

if(UNIX AND NOT APPLE)
    install(FILES ${id}.desktop DESTINATION ${share}/applications)
    install(FILES ${id}.metainfo.xml DESTINATION ${share}/metainfo)
    install(FILES mime-types.xml DESTINATION ${share}/mime/packages RENAME ${id}.xml)
    install(FILES ../art/gridwright.svg DESTINATION ${share}/icons/hicolor/scalable/apps RENAME ${id}.svg)
    install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${share}/doc/gridwright RENAME copyright)
    set(CPACK_GENERATOR DEB)
endif()

set(CPACK_PACKAGE_NAME gridwright)
set(CPACK_PACKAGE_CONTACT "The Gridwright developers")
set(CPACK_PACKAGE_DESCRIPTION "Paint mazes and Sokoban levels, step through generators and solvers in both
directions, and learn whether a level can be solved. Exports pictures,
worksheets, glTF models and Tiled maps. Includes a command-line program.")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS qt6-translations-l10n) # The words on Qt's own buttons.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-noto-cjk | fonts-wqy-microhei")
include(CPack)
