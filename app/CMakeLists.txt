set_source_files_properties(cli/main.cpp desktop/main.cpp PROPERTIES COMPILE_DEFINITIONS ACIES_VERSION="${PROJECT_VERSION}")

acies_library(acies_network FOLDERS network USES acies_hosting Qt6::WebSockets)
set_target_properties(acies_network PROPERTIES AUTOMOC ON)
acies_library(acies_games FOLDERS games USES acies_network acies_playtest acies_board acies_duel acies_go)

acies_library(acies_commands FOLDERS cli
    USES acies_tabletop_text acies_games acies_reports USES_PRIVATELY CLI11::CLI11 HEADERS_FROM acies_text)
add_executable(acies-cli cli/main.cpp)
target_link_libraries(acies-cli PRIVATE acies_commands)

acies_library(acies_hosted FOLDERS hosted playtest USES acies_planner acies_games acies_reports HEADERS_FROM acies_viewer)
set_target_properties(acies_hosted PROPERTIES AUTOMOC ON)

acies_library(acies_tabletop FOLDERS tabletop USES acies_hosted acies_tabletop_text HEADERS_FROM acies_viewer)
set_target_properties(acies_tabletop PROPERTIES AUTOMOC ON)

acies_library(acies_desktop FOLDERS desktop USES acies_tabletop HEADERS_FROM acies_viewer)
set_target_properties(acies_desktop PROPERTIES AUTOMOC ON)
add_executable(acies desktop/main.cpp)
target_link_libraries(acies PRIVATE acies_desktop)
