acies_library(acies_model FOLDERS model)
acies_library(acies_files FOLDERS files USES acies_model USES_PRIVATELY acies_configs yaml-cpp)
acies_library(acies_battle ONE_UNIT FOLDERS deploy battle USES acies_model USES_PRIVATELY box2d::box2d)
target_compile_options(acies_battle PRIVATE $<$<CONFIG:Release>:-O3>)
acies_library(acies_replay FOLDERS replay USES acies_battle acies_files USES_PRIVATELY SQLiteCpp PkgConfig::zstd)
acies_library(acies_study FOLDERS study USES acies_battle acies_files Threads::Threads USES_PRIVATELY nlohmann_json::nlohmann_json)
acies_library(acies_board FOLDERS tabletop/language tabletop/board USES acies_files USES_PRIVATELY taocpp::pegtl)
# The grammar's templates take longer to compile than the rest of their folder.
set_source_files_properties(tabletop/language/parser.cpp PROPERTIES UNITY_GROUP grammar)
