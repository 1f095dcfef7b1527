find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
find_package(benchmark REQUIRED)
find_package(rapidcheck REQUIRED)

add_compile_definitions(ACIES_SOURCE="${PROJECT_SOURCE_DIR}")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

# A feature's benchmarks and fuzz targets lie beside its tests.
foreach(kind bench fuzz)
    list(TRANSFORM features APPEND /${kind}_*.cpp OUTPUT_VARIABLE patterns)
    file(GLOB ${kind}_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${patterns})
endforeach()

acies_library(test_support LIGHT FOLDERS support USES acies::viewer_text)
# An object library, so that the linker keeps the targets, which register themselves.
acies_library(fuzz_targets OBJECT FOLDERS fuzz FILES ${fuzz_files} ONE_UNIT
    USES acies::test_support acies::features USES_PRIVATELY SQLiteCpp PkgConfig::zstd)
# Every build compiles the fuzzer's entry, so that it cannot rot.
add_library(acies_fuzz_entry OBJECT fuzz/main.cpp)
target_link_libraries(acies_fuzz_entry PUBLIC acies::fuzz_targets)
if(ACIES_FUZZER)
    add_executable(acies-fuzz)
    target_link_libraries(acies-fuzz PRIVATE acies_fuzz_entry acies::fuzz_targets -fsanitize=fuzzer)
    set_target_properties(acies-fuzz PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
else()
    target_compile_options(acies_fuzz_targets PRIVATE -O0)
endif()

add_executable(acies-bench benchmarks/main.cpp)
acies_sources(acies-bench FOLDERS benchmarks FILES ${bench_files} ONE_UNIT)
target_link_libraries(acies-bench PRIVATE acies::test_support acies::app benchmark::benchmark box2d::box2d)
set_target_properties(acies-bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
# Google Benchmark's macros use __COUNTER__.
target_compile_options(acies-bench PRIVATE $<$<CXX_COMPILER_ID:Clang>:-Wno-unknown-warning-option -Wno-c2y-extensions>)

# From here on, quick compiling matters more than quick running.
add_compile_options(-O0)
# GCC takes the sources of a unity build for headers, in which a lambda may not capture a type of internal linkage.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
set(test_environment "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;RC_PARAMS=seed=1;ACIES_BIN=${PROJECT_BINARY_DIR}/bin")

# Makes the program test_MODULE from the folder MODULE. Each test_NAME.cpp in it becomes the test MODULE.NAME, which
# runs in a process of its own.
function(acies_tests module)
    add_executable(test_${module} support/main.cpp)
    acies_sources(test_${module} FOLDERS ${module} EXCEPT ${fuzz_files} ${bench_files})
    target_link_libraries(test_${module} PRIVATE acies::test_support Qt6::Test rapidcheck SQLiteCpp ${ARGN})
    set_target_properties(test_${module} PROPERTIES AUTOMOC ON)

    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${module}/test_*.cpp)
    foreach(source ${sources})
        cmake_path(GET source STEM name)
        string(REGEX REPLACE "^test_" "" name ${name})
        add_test(NAME ${module}.${name} COMMAND test_${module} ${name})
        set_tests_properties(${module}.${name} PROPERTIES ENVIRONMENT "${test_environment}")
        # These depend on the tuning of the shipped config, so a deliberate change of balance may fail them.
        if(source MATCHES "/calibration/[^/]*$")
            set_tests_properties(${module}.${name} PROPERTIES LABELS calibration)
        endif()
    endforeach()
endfunction()

add_subdirectory(core)
acies_tests(sim acies::planner_text PkgConfig::zstd)
add_dependencies(test_sim test_core)
foreach(module viewer planner ${features})
    acies_tests(${module} acies::app)
endforeach()
acies_tests(app acies::app acies::fuzz_targets)
foreach(module viewer planner ${features} app)
    add_dependencies(test_${module} acies acies-cli) # Their tests run the programs.
endforeach()

foreach(scale 1.5 2)
    add_test(NAME viewer.watching_at_scale_${scale} COMMAND test_viewer watching nothingIsCutOffOnASmallDarkScreen)
    add_test(NAME app.desktop_at_scale_${scale} COMMAND test_app desktop nothingIsCutOffOnASmallDarkScreen)
    set_tests_properties(viewer.watching_at_scale_${scale} app.desktop_at_scale_${scale} PROPERTIES
        ENVIRONMENT "${test_environment};QT_SCALE_FACTOR=${scale}")
endforeach()
