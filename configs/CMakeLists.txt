# The programs carry every YAML and rules file of this folder, so they need no files beside them.
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.yaml *.rules)
list(TRANSFORM files PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/ OUTPUT_VARIABLE paths)
add_custom_command(
    OUTPUT shipped_files.cpp
    COMMAND ${CMAKE_COMMAND} "-DFILES=${files}" -DOUTPUT=${CMAKE_CURRENT_BINARY_DIR}/shipped_files.cpp -P embed.cmake
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
    DEPENDS embed.cmake ${paths}
    VERBATIM)
add_library(acies_configs STATIC shipped_files.cpp)
set_target_properties(acies_configs PROPERTIES UNITY_BUILD OFF)
target_compile_options(acies_configs PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-Wno-overlength-strings>)
