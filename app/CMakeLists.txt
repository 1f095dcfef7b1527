set_source_files_properties(cli/main.cpp desktop/main.cpp PROPERTIES COMPILE_DEFINITIONS ACIES_VERSION="${PROJECT_VERSION}")
list(TRANSFORM features PREPEND acies:: OUTPUT_VARIABLE windows)
list(TRANSFORM windows APPEND _text OUTPUT_VARIABLE texts)
list(TRANSFORM windows APPEND _cli OUTPUT_VARIABLE commands)

# It defines functions that the lower modules call, so every program links its object file directly.
acies_library(feature_list OBJECT LIGHT FILES features.cpp USES ${texts})
add_library(acies_features INTERFACE)
add_library(acies::features ALIAS acies_features)
target_link_libraries(acies_features INTERFACE acies_feature_list $<TARGET_OBJECTS:acies_feature_list>)

acies_library(cli LIGHT FOLDERS cli ONE_UNIT USES acies::features acies::planner_text ${commands} HEADERS_FROM viewer_text)
add_executable(acies-cli cli/main.cpp)
target_link_libraries(acies-cli PRIVATE acies::cli)

acies_library(app MOC LIGHT FOLDERS desktop USES acies::features acies::planner ${windows} HEADERS_FROM planner)
add_executable(acies WIN32 desktop/main.cpp)
target_link_libraries(acies PRIVATE acies::app)
