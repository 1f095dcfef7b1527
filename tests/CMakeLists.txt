find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
find_package(benchmark REQUIRED)
find_package(rapidcheck REQUIRED)

add_compile_definitions(ACIES_SOURCE="${PROJECT_SOURCE_DIR}")

acies_library(acies_scenes FOLDERS support USES acies_text)
acies_library(acies_fuzz_targets FOLDERS fuzz USES acies_scenes acies_tabletop_text acies_playtest acies_go
    USES_PRIVATELY SQLiteCpp PkgConfig::zstd)

# Every build compiles the fuzzer's entry, so that it cannot rot.
add_library(acies_fuzz_entry OBJECT fuzz/main.cpp)
target_link_libraries(acies_fuzz_entry PUBLIC acies_fuzz_targets)
if(ACIES_FUZZER)
    add_executable(acies-fuzz)
    target_link_libraries(acies-fuzz PRIVATE acies_fuzz_entry -fsanitize=fuzzer)
endif()

add_executable(acies-bench benchmarks/main.cpp benchmarks/battles.cpp benchmarks/viewer.cpp
    benchmarks/duels.cpp benchmarks/hosting.cpp benchmarks/sizes.cpp)
target_link_libraries(acies-bench PRIVATE acies_scenes acies_hosted acies_tabletop_text benchmark::benchmark box2d::box2d)

# From here on, quick compiling matters more than quick running.
add_compile_options($<IF:$<BOOL:${MSVC}>,/Od,-O0>)
set(CMAKE_AUTOMOC ON)
set(CMAKE_UNITY_BUILD OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

# Each file is one Qt Test program. Those of a folder share the precompiled headers of its first.
function(acies_tests folder)
    cmake_parse_arguments(ARG "" "" "USES;HEADERS" ${ARGN})
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/test_*.cpp)
    foreach(source ${sources})
        cmake_path(GET source STEM target)
        add_executable(${target} ${source})
        target_link_libraries(${target} PRIVATE acies_scenes Qt6::Test ${ARG_USES})
        if(first)
            target_precompile_headers(${target} REUSE_FROM ${first})
        else()
            target_precompile_headers(${target} PRIVATE <QTest> <QTemporaryDir> <filesystem> <map> ${ARG_HEADERS})
            set(first ${target})
        endif()
        string(REPLACE "test_" "" name ${target})
        add_test(NAME ${name} COMMAND ${target})
        set_tests_properties(${name} PROPERTIES ENVIRONMENT
            "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;RC_PARAMS=seed=1;ACIES_BIN=${PROJECT_BINARY_DIR}/bin")
    endforeach()
endfunction()

acies_tests(sim USES rapidcheck SQLiteCpp PkgConfig::zstd acies_reports acies_fuzz_targets)
acies_tests(app USES acies_desktop SQLiteCpp HEADERS <QApplication> <QLabel> <QPushButton> <QMainWindow> <QComboBox> <QFileDialog> <QGraphicsView> <QMessageBox>)

foreach(name watching desktop)
    foreach(scale 1.5 2)
        add_test(NAME ${name}_at_scale_${scale} COMMAND test_${name} nothingIsCutOffOnASmallDarkScreen)
        set_tests_properties(${name}_at_scale_${scale} PROPERTIES ENVIRONMENT
            "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;QT_SCALE_FACTOR=${scale}")
    endforeach()
endforeach()

# A test with this label depends on the tuning of the shipped config, so a deliberate change of balance may fail it.
set_tests_properties(historical_battles PROPERTIES LABELS calibration)
