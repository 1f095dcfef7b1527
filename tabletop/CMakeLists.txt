acies_library(tabletop_core FOLDERS board/language board/core duel/core go/core
    USES acies::playtest_core USES_PRIVATELY taocpp::pegtl)
# The grammar's templates take longer to compile than the rest of their folder.
set_source_files_properties(board/language/parser.cpp PROPERTIES UNITY_GROUP grammar)
acies_library(tabletop_text FOLDERS board/text duel/text go/text FILES feature.cpp
    USES acies::tabletop_core acies::playtest_text)
acies_library(tabletop_cli LIGHT FOLDERS cli board/cli duel/cli ONE_UNIT USES acies::tabletop_text acies::viewer_console
    HEADERS_FROM viewer_text)
acies_library(tabletop MOC LIGHT FOLDERS ui board/ui duel/ui go/ui USES acies::tabletop_text acies::playtest
    HEADERS_FROM planner)
acies_ship(tabletop)
