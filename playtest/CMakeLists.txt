acies_library(playtest_core FOLDERS host session FILES feature.cpp USES acies::sim USES_PRIVATELY SQLiteCpp)
acies_library(playtest_net MOC FOLDERS net USES acies::playtest_core Qt6::WebSockets)
acies_library(playtest_text LIGHT FOLDERS text USES acies::playtest_core acies::planner_text HEADERS_FROM viewer_text)
acies_library(playtest_cli LIGHT FOLDERS cli USES acies::playtest_net acies::playtest_text acies::viewer_console
    HEADERS_FROM viewer_text)
acies_library(playtest MOC LIGHT FOLDERS ui USES acies::playtest_net acies::playtest_text acies::planner
    HEADERS_FROM planner)
acies_ship(playtests)
