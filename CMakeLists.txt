cmake_minimum_required(VERSION 3.24)
project(Gridwright VERSION 0.1.0 LANGUAGES CXX DESCRIPTION "Editor and algorithm studio for mazes and Sokoban levels")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# Told that this is C++20, Qt 6.4's moc tries to parse <concepts> and fails.
set(CMAKE_AUTOMOC_COMPILER_PREDEFINES OFF)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF) # Lets a folder compile before those that it uses are linked.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

option(BUILD_TESTING "Build the tests" ON)

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # Without this leave, ccache passes over every file that uses a precompiled header.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets PrintSupport Svg LinguistTools)
find_package(GIF 5.1 REQUIRED)
find_package(Boost 1.81 REQUIRED CONFIG)
find_package(Threads REQUIRED)

include_directories(${PROJECT_SOURCE_DIR})
add_compile_definitions(QT_NO_NARROWING_CONVERSIONS_IN_CONNECT QT_DISABLE_DEPRECATED_BEFORE=0x060400)
if(MSVC)
    add_compile_options(/W4 /utf-8)
else()
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                        -Wnon-virtual-dtor -Woverloaded-virtual)
    add_compile_options(-ffp-contract=off) # Fused arithmetic rounds otherwise, and a seed must mean one maze.
endif()

# Parsing the standard library and Qt is most of the work of compiling or linting a file, so it is done once.
# A target that reuses the result must link at least what is named here.
file(CONFIGURE OUTPUT empty.cpp CONTENT "")
function(gridwright_precompile name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;HEADERS")
    set(headers algorithm chrono functional map memory mutex optional ranges span stop_token string variant vector)
    list(APPEND headers ${arg_HEADERS})
    list(TRANSFORM headers REPLACE ".+" "<\\0>")
    add_library(precompiled_${name} OBJECT ${PROJECT_BINARY_DIR}/empty.cpp)
    target_link_libraries(precompiled_${name} PRIVATE ${arg_USES})
    target_precompile_headers(precompiled_${name} PRIVATE ${headers})
    add_dependencies(precompiled precompiled_${name})
endfunction()

set(gui_headers QCoreApplication QDir QJsonObject QPainter QTimer QUndoStack)
set(widget_headers ${gui_headers} QAction QApplication QBoxLayout QComboBox QGraphicsScene QGraphicsView QKeyEvent
                   QLabel QPushButton)
add_custom_target(precompiled)
gridwright_precompile(standard)
gridwright_precompile(gui USES Qt6::Gui HEADERS ${gui_headers})
gridwright_precompile(widgets USES Qt6::Widgets HEADERS ${widget_headers})

# Makes a static library of every source in `folder` and the subfolders WITH it: core/base becomes core_base.
# docs/architecture.md says what each folder may use, and a test holds the includes to it.
function(gridwright_module folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "MOC" "PRECOMPILED" "USES;WITH")
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME layer)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    foreach(subfolder IN LISTS arg_WITH)
        file(GLOB more CONFIGURE_DEPENDS ${folder}/${subfolder}/*.cpp ${folder}/${subfolder}/*.h)
        list(APPEND sources ${more})
    endforeach()
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(${layer}_${folder} STATIC ${sources})
    target_link_libraries(${layer}_${folder} PUBLIC ${arg_USES})
    set_target_properties(${layer}_${folder} PROPERTIES AUTOMOC ${arg_MOC})
    if(arg_PRECOMPILED)
        target_precompile_headers(${layer}_${folder} REUSE_FROM precompiled_${arg_PRECOMPILED})
    endif()
endfunction()

add_subdirectory(translations)
add_subdirectory(core)
add_subdirectory(resources)
add_subdirectory(editor)
add_subdirectory(app)
add_subdirectory(resources/package)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
