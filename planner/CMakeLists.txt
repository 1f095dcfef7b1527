acies_library(acies_planner FOLDERS ${CMAKE_CURRENT_SOURCE_DIR} USES acies_viewer acies_board HEADERS_FROM acies_viewer)
set_target_properties(acies_planner PROPERTIES AUTOMOC ON)
