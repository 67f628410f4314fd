find_package(Qt6 REQUIRED COMPONENTS Test)
find_program(XVFB_RUN xvfb-run)

# The tests' own code does little of the work, and compiles much sooner unoptimised.
if(NOT MSVC)
    add_compile_options($<$<CONFIG:Release>:-O0>)
endif()

gridwright_precompile(test USES Qt6::Gui Qt6::Test HEADERS ${gui_headers} QTest)
gridwright_precompile(window_test USES Qt6::Widgets Qt6::Test HEADERS ${widget_headers} QMessageBox QTest)

gridwright_module(support PRECOMPILED test USES core_i18n core_maze core_sokoban Qt6::Gui Qt6::Test)
# This search is the exception: it goes through millions of positions.
set_source_files_properties(support/lost_sets.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON
                            COMPILE_OPTIONS $<$<CONFIG:Release>:-O2>)
gridwright_module(trials PRECOMPILED test USES tests_support core_formats core_generators core_marble core_pathfinders)
target_compile_definitions(tests_support PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}")
gridwright_module(window_driver MOC PRECOMPILED window_test USES tests_support app_gui)
gridwright_module(tour PRECOMPILED window_test USES tests_window_driver)
gridwright_module(stress PRECOMPILED window_test USES tests_window_driver)

# Makes one program of the FILES, and a test of each: core/maze/maze_test.cpp is the test core/maze/maze.
function(gridwright_test_program program)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "PRECOMPILED" "FILES;USES")
    add_executable(${program} support/main.cpp ${arg_FILES})
    target_link_libraries(${program} PRIVATE ${arg_USES})
    target_include_directories(${program} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
    target_precompile_headers(${program} REUSE_FROM precompiled_${arg_PRECOMPILED})
    set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    foreach(file IN LISTS arg_FILES)
        cmake_path(GET file STEM stem)
        gridwright_moc(${program} ${file} ${stem}.moc)
        string(REGEX REPLACE "_test\\.cpp$" "" name ${file})
        # Qt's offscreen platform gets OpenGL from an X server. Only one test has it, and the others do without.
        set(environment QT_QPA_PLATFORM=offscreen LC_ALL=C.UTF-8 LANGUAGE=)
        if(name STREQUAL app/gui/three_d AND XVFB_RUN)
            add_test(NAME ${name} COMMAND ${XVFB_RUN} --auto-servernum $<TARGET_FILE:${program}> ${name})
        else()
            add_test(NAME ${name} COMMAND ${program} ${name})
            list(APPEND environment QT_QPA_OFFSCREEN_NO_GLX=1)
        endif()
        set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment}")
    endforeach()
endfunction()

function(find_tests result)
    list(TRANSFORM ARGN APPEND /*_test.cpp)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${ARGN})
    set(${result} ${files} PARENT_SCOPE)
endfunction()

# It is a program of its own because ThreadSanitizer needs all that it links built once more.
set(parallel core/checker/parallel_test.cpp)
gridwright_test_program(parallel_tests FILES ${parallel} PRECOMPILED test USES tests_support core_checker)

find_tests(files core)
list(REMOVE_ITEM files ${parallel})
gridwright_test_program(core_tests FILES ${files} PRECOMPILED test
                        USES tests_trials core_analysis core_designer core_experiments core_jobs core_textbook
                             core_walking)
add_executable(example_program ${PROJECT_SOURCE_DIR}/resources/examples/breadth_first.cpp)
set_target_properties(example_program PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
# It looks inside the search engine, whose names would clash with those of the other tests.
set_source_files_properties(core/checker/soundness_test.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

find_tests(files editor app/gui)
gridwright_test_program(window_tests FILES ${files} PRECOMPILED window_test
                        USES tests_trials tests_tour tests_stress SDL2::SDL2)

find_tests(files app/cli project)
gridwright_test_program(program_tests FILES ${files} PRECOMPILED test USES tests_trials)

add_dependencies(program_tests gridwright)
foreach(program program_tests window_tests)
    add_dependencies(${program} gridwright-cli example_program)
    target_compile_definitions(${program} PRIVATE
        CLI_PROGRAM="$<TARGET_FILE:gridwright-cli>" EXAMPLE_PROGRAM="$<TARGET_FILE:example_program>"
        CMAKE_PROGRAM="${CMAKE_COMMAND}"
        LUPDATE_PROGRAM="$<TARGET_FILE:Qt6::lupdate>" BUILD_DIR="${PROJECT_BINARY_DIR}"
        QT_HEADERS="${QT6_INSTALL_PREFIX}/${QT6_INSTALL_HEADERS}")
endforeach()

# Every build compiles it, so that it is linted and cannot rot. Only Clang has the fuzzer to link it with.
add_library(fuzz_entry OBJECT fuzz/fuzz_parser.cpp)
target_link_libraries(fuzz_entry PUBLIC tests_trials)
target_precompile_headers(fuzz_entry REUSE_FROM precompiled_test)
if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
    add_executable(fuzz_parser)
    target_link_libraries(fuzz_parser PRIVATE fuzz_entry -fsanitize=fuzzer)
endif()

add_executable(responsiveness_bench bench/responsiveness_bench.cpp)
target_link_libraries(responsiveness_bench PRIVATE tests_window_driver)
add_executable(model_bench bench/model_bench.cpp)
target_link_libraries(model_bench PRIVATE tests_window_driver tests_trials)
add_executable(take_screenshots tour/main.cpp)
target_link_libraries(take_screenshots PRIVATE tests_tour)
add_executable(play_until_killed crash/play_until_killed.cpp)
target_link_libraries(play_until_killed PRIVATE tests_window_driver)
add_dependencies(window_tests play_until_killed)
target_compile_definitions(window_tests PRIVATE PLAYER_PROGRAM="$<TARGET_FILE:play_until_killed>")
foreach(program model_bench play_until_killed responsiveness_bench take_screenshots)
    set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_precompile_headers(${program} REUSE_FROM precompiled_window_test)
endforeach()
