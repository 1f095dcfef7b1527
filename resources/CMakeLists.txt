# What `cmake --install` puts where, and the Debian packages that CPack makes of it.
include(GNUInstallDirs)

add_custom_command(OUTPUT acies-cli.6 COMMAND acies-cli manual > acies-cli.6 DEPENDS acies-cli VERBATIM)
add_custom_target(acies_manual ALL DEPENDS acies-cli.6)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME cli)
install(TARGETS acies-cli)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/acies-cli.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES ../README.md ../CHANGELOG.md ../LICENSE DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/acies)
install(DIRECTORY ../docs DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/acies)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME window)
install(TARGETS acies)
install(FILES desktop/acies.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES desktop/acies.desktop DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/applications)
install(FILES desktop/org.acies.Acies.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/metainfo)
install(FILES desktop/acies.xml DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/mime/packages)
install(FILES icons/acies.svg DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/scalable/apps)

set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/debian/finish_packages.cmake)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PACKAGE_CONTACT "The Acies authors <maintainers@acies.invalid>" CACHE STRING "Who answers for the packages")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "tactical planner and battle viewer for ancient and medieval warfare")
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION misc) # The programs of the section "games" go in /usr/games, which many paths lack.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

# DEPENDS adds what is loaded only while the programs run, which the linker does not show.
set(CPACK_DEBIAN_CLI_PACKAGE_NAME acies-cli)
set(CPACK_DEBIAN_CLI_PACKAGE_DEPENDS "fonts-inter, fonts-ebgaramond")
set(CPACK_DEBIAN_CLI_DESCRIPTION "The command line fights battles, gives odds, prints books and hosts playtests.
It needs no display. This package also holds the guides.")

set(CPACK_DEBIAN_WINDOW_PACKAGE_NAME acies)
set(CPACK_DEBIAN_WINDOW_PACKAGE_DEPENDS "acies-cli (= ${PROJECT_VERSION}), qt6-qpa-plugins")
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.7) # Debian 12 has the SVG plugins in the library's own package.
    string(APPEND CPACK_DEBIAN_WINDOW_PACKAGE_DEPENDS ", qt6-svg-plugins")
endif()
set(CPACK_DEBIAN_WINDOW_PACKAGE_RECOMMENDS "graphviz, qt6-translations-l10n")
set(CPACK_DEBIAN_WINDOW_PACKAGE_SUGGESTS "ffmpeg, qt6-wayland")
set(CPACK_DEBIAN_WINDOW_DESCRIPTION "The window: write a plan, see its odds, watch the battle with nobody in
control, and learn why it went that way.")

set(CPACK_OUTPUT_CONFIG_FILE ${PROJECT_BINARY_DIR}/CPackConfig.cmake)
include(CPack)
