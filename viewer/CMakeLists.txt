acies_library(acies_text FOLDERS text EXCEPT board duel go USES acies_replay acies_study Qt6::Core USES_PRIVATELY nlohmann_json::nlohmann_json)
target_link_libraries(acies_text INTERFACE $<TARGET_OBJECTS:acies_translations>)
add_dependencies(acies_text acies_translations)
target_precompile_headers(acies_text PRIVATE <QCoreApplication> <QStringList> <filesystem> <functional> <map> <span>)

acies_library(acies_print FOLDERS print EXCEPT duel_book USES acies_text USES_PRIVATELY PkgConfig::pango)
acies_library(acies_reports FOLDERS reports USES acies_text acies_playtest)
acies_library(acies_tabletop_text FOLDERS text/board text/duel text/go print/duel_book
    USES acies_print acies_board acies_duel acies_go USES_PRIVATELY PkgConfig::pango nlohmann_json::nlohmann_json)

# An object library, so that the linker keeps the resources although nothing calls them.
add_library(acies_resources OBJECT)
file(GLOB_RECURSE resources CONFIGURE_DEPENDS ../resources/*.svg ../resources/*.qss ../resources/*.css)
qt_add_resources(acies_resources resources PREFIX / BASE ../resources FILES ${resources})
set_target_properties(acies_resources PROPERTIES UNITY_BUILD OFF)
target_link_libraries(acies_resources PRIVATE Qt6::Core)

acies_library(acies_viewer FOLDERS common field watch export USES acies_print Qt6::Widgets Qt6::Svg)
target_link_libraries(acies_viewer INTERFACE $<TARGET_OBJECTS:acies_resources>)
add_dependencies(acies_viewer acies_resources)
set_target_properties(acies_viewer PROPERTIES AUTOMOC ON)
target_precompile_headers(acies_viewer PRIVATE
    <QBoxLayout> <QCoreApplication> <QLabel> <QPainter> <QPushButton> <QSvgRenderer> <filesystem> <functional> <map> <span>)
