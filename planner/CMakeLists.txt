acies_library(planner_text LIGHT FOLDERS text USES acies::viewer_text HEADERS_FROM viewer_text)
acies_library(planner MOC LIGHT FOLDERS controls design document odds plan play saving setup start watch window
    USES acies::planner_text acies::viewer HEADERS_FROM viewer)
