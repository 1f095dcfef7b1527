# CPack runs this on the files that it is about to pack. It adds what Debian asks of every package: a copyright file,
# a changelog, and compressed manual pages.
file(GLOB_RECURSE to_compress ${CPACK_TEMPORARY_INSTALL_DIRECTORY}/*.6)
string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(READ ${CMAKE_CURRENT_LIST_DIR}/../../LICENSE licence)
foreach(component cli window)
    string(TOUPPER ${component} key)
    set(folder ${CPACK_TEMPORARY_INSTALL_DIRECTORY}/${component}/usr/share/doc/${CPACK_DEBIAN_${key}_PACKAGE_NAME})
    file(WRITE ${folder}/copyright "${licence}")
    file(WRITE ${folder}/changelog
        "acies (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
        "  * The changes are listed in /usr/share/doc/acies/CHANGELOG.md.\n\n"
        " -- ${CPACK_PACKAGE_CONTACT}  ${date}\n")
    list(APPEND to_compress ${folder}/changelog)
endforeach()
file(REMOVE ${CPACK_TEMPORARY_INSTALL_DIRECTORY}/cli/usr/share/doc/acies/LICENSE)
execute_process(COMMAND gzip -9n ${to_compress} COMMAND_ERROR_IS_FATAL ANY)
