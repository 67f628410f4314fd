# The folders below hold the search engine, which is compiled once for each bitboard length that engine_per_size.cpp
# lists. Each copy is one translation unit, so that the small functions of its files inline into one another.
file(GLOB engine_sources CONFIGURE_DEPENDS */*.cpp)
foreach(words 0 3 4 6 10)
    add_library(checker_engine_${words} OBJECT ${engine_sources})
    target_compile_definitions(checker_engine_${words} PRIVATE ENGINE_WORDS=${words} ENGINE=words${words})
    set_target_properties(checker_engine_${words} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    target_precompile_headers(checker_engine_${words} REUSE_FROM precompiled_standard)
    target_sources(core_checker PRIVATE $<TARGET_OBJECTS:checker_engine_${words}>)
endforeach()
