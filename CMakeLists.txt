cmake_minimum_required(VERSION 3.24)
project(Gridwright VERSION 0.1.0 LANGUAGES CXX DESCRIPTION "Editor and algorithm studio for mazes and Sokoban levels")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

option(BUILD_TESTING "Build the tests" ON)
# The files of a folder are compiled as one, so a name in an anonymous namespace must be unique in its folder.
option(CMAKE_UNITY_BUILD "Compile many files as one, which halves a first build" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # Without this leave, ccache passes over every file that uses a precompiled header.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets OpenGL PrintSupport Svg LinguistTools)
find_package(GIF 5.1 REQUIRED)
find_package(Boost 1.81 REQUIRED CONFIG)
find_package(Threads REQUIRED)
find_package(TinyGLTF REQUIRED CONFIG)
find_package(SDL2 REQUIRED CONFIG)

find_package(Bullet REQUIRED)
add_library(bullet INTERFACE)
target_include_directories(bullet SYSTEM INTERFACE ${BULLET_INCLUDE_DIRS})
target_link_libraries(bullet INTERFACE ${BULLET_DYNAMICS_LIBRARY} ${BULLET_COLLISION_LIBRARY} ${BULLET_MATH_LIBRARY})

# Debian has OpenCV's own CMake files only in a package that brings all its modules, and we need two.
find_path(OPENCV_HEADERS opencv2/imgproc.hpp PATH_SUFFIXES opencv4 REQUIRED)
find_library(OPENCV_CORE opencv_core REQUIRED)
find_library(OPENCV_IMGPROC opencv_imgproc REQUIRED)
add_library(opencv INTERFACE)
target_include_directories(opencv SYSTEM INTERFACE ${OPENCV_HEADERS})
target_link_libraries(opencv INTERFACE ${OPENCV_IMGPROC} ${OPENCV_CORE})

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

# Runs moc on one file. AUTOMOC would give it the include path, and then it spends a second on Qt's headers for
# each file, where our classes need nothing from them.
add_custom_target(moc)
function(gridwright_moc target file output)
    cmake_path(ABSOLUTE_PATH file)
    add_custom_command(OUTPUT ${output} COMMAND Qt6::moc --no-notes ${file} -o ${output} DEPENDS ${file}
                       COMMENT "Reading the signals and slots for ${output}" VERBATIM)
    target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${output})
    if(output MATCHES "\\.moc$") # Its source includes it, so clang-tidy needs it too.
        add_custom_target(moc_${output} DEPENDS ${output})
        add_dependencies(moc moc_${output})
    endif()
endfunction()

# Makes a static library of every source in `folder` and the subfolders WITH it: core/base becomes core_base.
# docs/architecture.md says what each folder may use, and a test holds the includes to it.
function(gridwright_module folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "MOC" "PRECOMPILED" "USES;WITH")
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME layer)
    set(target ${layer}_${folder})
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    foreach(subfolder IN LISTS arg_WITH)
        file(GLOB more CONFIGURE_DEPENDS ${folder}/${subfolder}/*.cpp ${folder}/${subfolder}/*.h)
        list(APPEND sources ${more})
    endforeach()
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(${target} STATIC ${sources})
    target_link_libraries(${target} PUBLIC ${arg_USES})
    if(arg_PRECOMPILED)
        target_precompile_headers(${target} REUSE_FROM precompiled_${arg_PRECOMPILED})
    endif()
    if(arg_MOC)
        list(FILTER sources INCLUDE REGEX "\\.h$")
        foreach(header IN LISTS sources)
            cmake_path(GET header STEM stem)
            gridwright_moc(${target} ${header} moc_${stem}.cpp)
        endforeach()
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
