set_source_files_properties(cli/main.cpp desktop/main.cpp PROPERTIES COMPILE_DEFINITIONS ACIES_VERSION="${PROJECT_VERSION}")

acies_library(acies_commands FOLDERS cli USES acies_print acies_board_text USES_PRIVATELY CLI11::CLI11 HEADERS_FROM acies_text)
add_executable(acies-cli cli/main.cpp)
target_link_libraries(acies-cli PRIVATE acies_commands)

acies_library(acies_tabletop FOLDERS tabletop USES acies_viewer acies_board_text HEADERS_FROM acies_viewer)
set_target_properties(acies_tabletop PROPERTIES AUTOMOC ON)

acies_library(acies_desktop FOLDERS desktop USES acies_planner acies_tabletop HEADERS_FROM acies_viewer)
set_target_properties(acies_desktop PROPERTIES AUTOMOC ON)
add_executable(acies desktop/main.cpp)
target_link_libraries(acies PRIVATE acies_desktop)
