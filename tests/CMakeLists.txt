find_package(Qt6 REQUIRED COMPONENTS Test)

# The tests' own code does little of the work, and compiles much sooner like this.
if(NOT MSVC)
    add_compile_options($<$<CONFIG:Release>:-O1>)
endif()

gridwright_precompile(test USES Qt6::Gui Qt6::Test HEADERS ${gui_headers} QTest)
gridwright_precompile(window_test USES Qt6::Widgets Qt6::Test HEADERS ${widget_headers} QMessageBox QTest)

gridwright_module(support PRECOMPILED test USES core_i18n core_maze core_sokoban Qt6::Gui Qt6::Test)
gridwright_module(trials PRECOMPILED test USES tests_support core_formats core_generators)
target_compile_definitions(tests_support PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}")
gridwright_module(window_driver PRECOMPILED window_test USES tests_support app_gui)

# Makes a program and a test of every *_test.cpp under `folder`, and a target `folder`_tests for them all.
function(gridwright_tests folder precompiled)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*_test.cpp)
    string(REPLACE "/" "_" group ${folder}_tests)
    add_custom_target(${group})
    foreach(file IN LISTS files)
        cmake_path(GET file STEM program)
        string(REGEX REPLACE "_test\\.cpp$" "" name ${file})
        add_executable(${program} ${file})
        if(program STREQUAL "parallel_test") # It is built once more for ThreadSanitizer, with all that it links.
            target_link_libraries(${program} PRIVATE tests_support core_checker)
        else()
            target_link_libraries(${program} PRIVATE tests_trials ${ARGN})
        endif()
        set_target_properties(${program} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
        target_precompile_headers(${program} REUSE_FROM precompiled_${precompiled})
        add_dependencies(${group} ${program})
        add_test(NAME ${name} COMMAND ${program})
        set_tests_properties(${name} PROPERTIES ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;LANGUAGE=")
    endforeach()
endfunction()

gridwright_tests(core test core_analysis core_designer core_generators core_jobs core_walking)
gridwright_tests(editor window_test editor_canvas editor_export)
gridwright_tests(app/cli test)
gridwright_tests(app/gui window_test tests_window_driver)
gridwright_tests(project test)

add_dependencies(cli_test gridwright-cli)
target_compile_definitions(cli_test PRIVATE CLI_PROGRAM="$<TARGET_FILE:gridwright-cli>")
target_compile_definitions(translation_test PRIVATE CMAKE_PROGRAM="${CMAKE_COMMAND}" LUPDATE_PROGRAM="$<TARGET_FILE:Qt6::lupdate>")
target_compile_definitions(layering_test PRIVATE QT_HEADERS="${QT6_INSTALL_PREFIX}/${QT6_INSTALL_HEADERS}")

# Every build compiles it, so that it is linted and cannot rot. Only Clang has the fuzzer to link it with.
add_library(fuzz_entry OBJECT fuzz/fuzz_parser.cpp)
target_link_libraries(fuzz_entry PUBLIC tests_trials)
if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
    add_executable(fuzz_parser)
    target_link_libraries(fuzz_parser PRIVATE fuzz_entry -fsanitize=fuzzer)
endif()

add_executable(responsiveness_bench bench/responsiveness_bench.cpp)
target_link_libraries(responsiveness_bench PRIVATE tests_window_driver)
set_target_properties(responsiveness_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
