gridwright_module(cli PRECOMPILED gui USES core_designer editor_export)
add_executable(gridwright-cli cli/main.cpp)
target_link_libraries(gridwright-cli PRIVATE app_cli)
target_compile_definitions(gridwright-cli PRIVATE GRIDWRIGHT_VERSION="${PROJECT_VERSION}")

gridwright_module(gui MOC PRECOMPILED widgets WITH files menus pages welcome
                  USES editor_book_dialog editor_draw editor_experiment editor_export_dialog editor_import_dialog
                       editor_play editor_sokoban_collection editor_watch)
add_executable(gridwright WIN32 gui/main.cpp)
target_link_libraries(gridwright PRIVATE app_gui)
target_compile_definitions(gridwright PRIVATE GRIDWRIGHT_VERSION="${PROJECT_VERSION}")
