# The part that needs only Qt Core, so that acies-cli runs without a display.
acies_library(viewer_text LIGHT FOLDERS text explain document USES acies::sim Qt6::Core PkgConfig::pango)
target_link_libraries(acies_viewer_text INTERFACE $<TARGET_OBJECTS:acies_translations>)
add_dependencies(acies_viewer_text acies_translations)
target_precompile_headers(acies_viewer_text PRIVATE <QCoreApplication> <QStringList> <filesystem> <functional> <map> <span>)
acies_library(viewer_console LIGHT FOLDERS console USES acies::viewer_text USES_PRIVATELY CLI11::CLI11)

# An object library, so that the linker keeps the resources although nothing calls them.
add_library(acies_resources OBJECT)
file(GLOB_RECURSE resources CONFIGURE_DEPENDS ../resources/*.svg ../resources/*.qss ../resources/*.css)
qt_add_resources(acies_resources resources PREFIX / BASE ../resources FILES ${resources})
set_target_properties(acies_resources PROPERTIES UNITY_BUILD OFF)
target_link_libraries(acies_resources PRIVATE Qt6::Core)

acies_library(viewer MOC FOLDERS widgets render watch director sound export
    USES acies::viewer_text Qt6::Widgets Qt6::Svg Qt6::Multimedia)
target_link_libraries(acies_viewer INTERFACE $<TARGET_OBJECTS:acies_resources>)
add_dependencies(acies_viewer acies_resources)
target_precompile_headers(acies_viewer PRIVATE
    <QBoxLayout> <QCoreApplication> <QLabel> <QPainter> <QPushButton> <QSvgRenderer> <filesystem> <functional> <map> <span>)
