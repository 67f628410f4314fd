gridwright_module(render PRECOMPILED gui USES core_maze core_sokoban core_trace Qt6::Gui Qt6::Svg resources)
gridwright_module(export PRECOMPILED gui
                  USES editor_render core_book core_checker core_experiments core_model GIF::GIF)
gridwright_module(document MOC PRECOMPILED gui USES core_formats core_jobs Qt6::Gui)
gridwright_module(widgets MOC PRECOMPILED widgets USES editor_render core_i18n Qt6::Widgets)
gridwright_module(own_algorithms MOC PRECOMPILED widgets USES editor_widgets core_formats core_programs)
gridwright_module(experiment MOC PRECOMPILED widgets USES editor_export editor_own_algorithms core_jobs)
gridwright_module(canvas MOC PRECOMPILED widgets USES editor_document editor_widgets)
gridwright_module(model_view MOC PRECOMPILED widgets USES editor_canvas core_model core_pathfinders Qt6::OpenGL)
gridwright_module(draw MOC PRECOMPILED widgets WITH maze sokoban USES editor_canvas core_book)
gridwright_module(sokoban_design MOC PRECOMPILED widgets USES editor_canvas core_designer)
gridwright_module(sokoban_collection MOC PRECOMPILED widgets USES editor_canvas core_designer)
gridwright_module(watch MOC PRECOMPILED widgets WITH maze sokoban
                  USES editor_own_algorithms editor_sokoban_design core_analysis core_textbook)
gridwright_module(export_dialog MOC PRECOMPILED widgets
                  USES editor_export editor_model_view editor_own_algorithms Qt6::PrintSupport)
gridwright_module(book_dialog MOC PRECOMPILED widgets USES editor_document editor_export editor_widgets)
gridwright_module(import_dialog MOC PRECOMPILED widgets USES editor_document editor_export editor_widgets)
gridwright_module(play MOC PRECOMPILED widgets WITH marble maze sokoban
                  USES editor_model_view editor_own_algorithms core_designer core_marble core_walking)
# Only its headers: the library is loaded when a game first needs it.
target_include_directories(editor_play SYSTEM PRIVATE ${SDL2_INCLUDE_DIRS})
