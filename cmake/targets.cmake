# The functions that the modules use to declare their targets.

# Adds every source file in FOLDERS and their subfolders, and FILES, to a target. Each folder is compiled as one unit.
#   EXCEPT    paths that belong to another target
#   ONE_UNIT  compiles all the sources as one unit, so that calls between them can be inlined
function(acies_sources target)
    cmake_parse_arguments(ARG "ONE_UNIT" "" "FOLDERS;FILES;EXCEPT" ${ARGN})
    list(TRANSFORM ARG_FILES PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/ OUTPUT_VARIABLE sources)
    foreach(folder ${ARG_FOLDERS})
        file(GLOB_RECURSE found CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        list(APPEND sources ${found})
    endforeach()
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    foreach(excepted ${ARG_EXCEPT})
        list(FILTER sources EXCLUDE REGEX "/${excepted}")
    endforeach()
    foreach(source ${sources})
        cmake_path(GET source PARENT_PATH group)
        cmake_path(RELATIVE_PATH group BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
        string(MAKE_C_IDENTIFIER ${group} group)
        if(ARG_ONE_UNIT)
            set(group ${target})
        endif()
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
    target_sources(${target} PRIVATE ${sources})
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
endfunction()

# Declares the library acies_NAME, which other targets link as acies::NAME. It takes the arguments of acies_sources, and:
#   OBJECT        makes an object library instead of a static one
#   MOC           runs Qt's moc on it
#   LIGHT         optimises it lightly, for code that spends its time in Qt or runs once
#   HEADERS_FROM  the library whose precompiled headers it shares
function(acies_library name)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "OBJECT;MOC;LIGHT" "HEADERS_FROM" "USES;USES_PRIVATELY")
    set(target acies_${name})
    if(ARG_OBJECT)
        add_library(${target} OBJECT)
    else()
        add_library(${target} STATIC)
    endif()
    add_library(acies::${name} ALIAS ${target})
    acies_sources(${target} ${ARG_UNPARSED_ARGUMENTS})
    target_link_libraries(${target} PUBLIC ${ARG_USES} PRIVATE ${ARG_USES_PRIVATELY})
    set_target_properties(${target} PROPERTIES AUTOMOC ${ARG_MOC})
    if(ARG_LIGHT)
        target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1> $<$<CONFIG:Sanitized>:-O0>)
    endif()
    if(ARG_HEADERS_FROM)
        target_precompile_headers(${target} REUSE_FROM acies_${ARG_HEADERS_FROM})
    endif()
endfunction()

# Compiles the YAML and rules files under these folders of configs/ into the programs.
function(acies_ship)
    set_property(GLOBAL APPEND PROPERTY ACIES_SHIPPED_FOLDERS ${ARGN})
endfunction()
