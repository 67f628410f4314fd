gridwright_module(cli USES core_checker core_formats core_generators core_i18n core_pathfinders)
add_executable(gridwright-cli cli/main.cpp)
target_link_libraries(gridwright-cli PRIVATE app_cli)
target_compile_definitions(gridwright-cli PRIVATE GRIDWRIGHT_VERSION="${PROJECT_VERSION}")
