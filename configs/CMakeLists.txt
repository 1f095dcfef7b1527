# The programs carry the config, and the folders that the modules name in acies_ship, so they need no files beside them.
file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.yaml)
get_property(folders GLOBAL PROPERTY ACIES_SHIPPED_FOLDERS)
foreach(folder ${folders})
    file(GLOB_RECURSE found CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*.yaml ${folder}/*.rules)
    list(APPEND files ${found})
endforeach()
list(SORT files)
list(TRANSFORM files PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/ OUTPUT_VARIABLE paths)
add_custom_command(
    OUTPUT shipped_files.cpp
    COMMAND ${CMAKE_COMMAND} "-DFILES=${files}" -DOUTPUT=${CMAKE_CURRENT_BINARY_DIR}/shipped_files.cpp -P embed.cmake
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
    DEPENDS embed.cmake ${paths}
    VERBATIM)
add_library(acies_configs STATIC shipped_files.cpp)
set_target_properties(acies_configs PROPERTIES UNITY_BUILD OFF)
target_compile_options(acies_configs PRIVATE -Wno-overlength-strings)
