# To add a language, list it here and in core/i18n/translation.cpp, and build the update_translations target.
set(catalogues gridwright_en.ts gridwright_de.ts gridwright_zh_CN.ts)

qt_add_translation(compiled ${catalogues} OPTIONS -silent)

# An object library, so that the linker cannot drop the resource.
add_library(translations OBJECT)
set_source_files_properties(${compiled} PROPERTIES GENERATED TRUE)
qt_add_resources(translations translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
target_link_libraries(translations PRIVATE Qt6::Core)
target_sources(translations INTERFACE $<TARGET_OBJECTS:translations>)

# English is the source language, so its catalogue needs only the plural forms.
add_custom_target(update_translations
    COMMAND ${CMAKE_COMMAND} -DLUPDATE=$<TARGET_FILE:Qt6::lupdate> "-DCATALOGUES=${catalogues}"
            -P ${CMAKE_CURRENT_SOURCE_DIR}/update.cmake
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
    VERBATIM)
