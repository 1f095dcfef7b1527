acies_library(planner_text LIGHT FOLDERS text USES acies::viewer_text HEADERS_FROM viewer_text)
acies_library(planner MOC LIGHT FOLDERS controls design document odds plan play saving setup start watch window
    USES acies::planner_text acies::viewer)
# The viewer's precompiled headers do not fit code that is optimised less.
get_target_property(headers acies_viewer PRECOMPILE_HEADERS)
target_precompile_headers(acies_planner PRIVATE ${headers})
