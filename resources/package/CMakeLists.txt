# What "cmake --install" installs, and the .deb that CPack makes of it.
include(GNUInstallDirs)
set(id org.gridwright.Gridwright)
set(share ${CMAKE_INSTALL_DATADIR})

install(TARGETS gridwright gridwright-cli)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${share}/doc/gridwright)
install(DIRECTORY ../examples DESTINATION ${share}/doc/gridwright/resources PATTERN *.sok EXCLUDE) # The manual links to them.
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md DESTINATION ${share}/doc/gridwright)

# Fills in a template and installs it compressed. CMake's own gzip would stamp it with the time of the build.
function(gridwright_install_compressed file destination)
    configure_file(${file} ${file} @ONLY)
    set(filled ${CMAKE_CURRENT_BINARY_DIR}/${file})
    execute_process(COMMAND gzip -9n INPUT_FILE ${filled} OUTPUT_FILE ${filled}.gz COMMAND_ERROR_IS_FATAL ANY)
    install(FILES ${filled}.gz DESTINATION ${destination})
endfunction()

set(CPACK_PACKAGE_CONTACT "The Gridwright developers")
file(TIMESTAMP ${PROJECT_SOURCE_DIR}/CHANGELOG.md changed "%a, %d %b %Y %H:%M:%S +0000" UTC)

if(UNIX)
    gridwright_install_compressed(gridwright.1 ${CMAKE_INSTALL_MANDIR}/man1)
    gridwright_install_compressed(gridwright-cli.1 ${CMAKE_INSTALL_MANDIR}/man1)
endif()

if(UNIX AND NOT APPLE)
    install(FILES ${id}.desktop DESTINATION ${share}/applications)
    install(FILES ${id}.metainfo.xml DESTINATION ${share}/metainfo)
    install(FILES mime-types.xml DESTINATION ${share}/mime/packages RENAME ${id}.xml)
    install(FILES ../art/gridwright.svg DESTINATION ${share}/icons/hicolor/scalable/apps RENAME ${id}.svg)
    install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${share}/doc/gridwright RENAME copyright)
    # Debian wants one copy of the licence, under that name, and the README links to it by this one.
    file(CREATE_LINK copyright ${CMAKE_CURRENT_BINARY_DIR}/LICENSE SYMBOLIC)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/LICENSE DESTINATION ${share}/doc/gridwright)
    gridwright_install_compressed(changelog ${share}/doc/gridwright)
    configure_file(register_types.cmake register_types.cmake @ONLY)
    install(SCRIPT ${CMAKE_CURRENT_BINARY_DIR}/register_types.cmake)
    set_property(TARGET gridwright gridwright-cli APPEND PROPERTY LINK_OPTIONS LINKER:-z,relro,-z,now)
    set(CPACK_GENERATOR DEB)
    set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/strip_comments.cmake)
else()
    install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${share}/doc/gridwright)
endif()

set(CPACK_PACKAGE_NAME gridwright)
set(CPACK_PACKAGE_DESCRIPTION "Paint mazes and Sokoban levels, step through generators and solvers in both
directions, and learn whether a level can be solved. Exports pictures,
worksheets, glTF models and Tiled maps. Includes a command-line program.")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# The words on Qt's own buttons, WebP, and gamepads. Nothing links to these.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-translations-l10n, qt6-image-formats-plugins, libsdl2-2.0-0")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "python3, bubblewrap, libgl1-mesa-dri, qt6-wayland, fonts-noto-cjk | fonts-wqy-microhei")
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_SOURCE_DIR}/svg_plugins.cmake)
include(CPack)
