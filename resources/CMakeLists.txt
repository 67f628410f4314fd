file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} art/* examples/* icons/* python/*.py shaders/*
     silhouettes/* style.qss web/*)

# An object library, so that the linker cannot drop the resource.
add_library(resources OBJECT)
qt_add_resources(resources resources PREFIX / FILES ${files})
target_link_libraries(resources PRIVATE Qt6::Core)
target_sources(resources INTERFACE $<TARGET_OBJECTS:resources>)
