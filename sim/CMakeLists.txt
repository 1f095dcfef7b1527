if(WIN32)
    set(other_system posix)
else()
    set(other_system windows)
endif()

# The core is one library. Its parts are compiled apart, because they differ in how far they are optimised.
acies_library(sim_io OBJECT FOLDERS base model io EXCEPT io/${other_system}/
    USES_PRIVATELY PkgConfig::yaml SQLiteCpp)
target_include_directories(acies_sim_io SYSTEM PRIVATE ${UTFCPP_HEADERS})
acies_library(sim_formats OBJECT LIGHT FOLDERS formats FILES file_kinds.cpp ONE_UNIT)
acies_library(sim_battle OBJECT FOLDERS deploy battle ONE_UNIT USES_PRIVATELY box2d::box2d)
target_compile_options(acies_sim_battle PRIVATE $<$<CONFIG:Release>:-O3 -fno-trapping-math>)
# GCC's usual limits stop it from inlining the neighbour searches in a unit this large.
target_compile_options(acies_sim_battle PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:
    --param=inline-unit-growth=300 --param=large-function-growth=500
    --param=max-inline-insns-auto=80 --param=max-inline-insns-single=300>)

acies_library(sim FOLDERS replay study game
    USES Threads::Threads nlohmann_json::nlohmann_json
    USES_PRIVATELY acies_sim_io acies_sim_formats acies_sim_battle acies_configs SQLiteCpp PkgConfig::zstd)
target_sources(acies_sim INTERFACE $<$<PLATFORM_ID:Windows>:${CMAKE_CURRENT_SOURCE_DIR}/io/windows/program.rc>)
acies_ship(armies battles campaigns demos history lessons mods periods tactics)
