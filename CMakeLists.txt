cmake_minimum_required(VERSION 3.25)
project(Acies VERSION 0.2.0 LANGUAGES C CXX)

option(ACIES_TESTS "Build the tests and benchmarks" ON)
option(ACIES_CORE_ONLY "Build only the core and its Qt-free test, as for another system" OFF)
option(ACIES_FUZZER "Link the fuzzer, which needs clang and the flags of the fuzz preset" OFF)
option(CMAKE_UNITY_BUILD "Compile each folder as one unit, which is several times as quick" ON)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
set(CMAKE_GLOBAL_AUTOGEN_TARGET ON)

find_program(CCACHE ccache)
if(CCACHE)
    set(CMAKE_CXX_COMPILER_LAUNCHER
        ${CMAKE_COMMAND} -E env CCACHE_DEPEND=1 CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime ${CCACHE})
endif()

# Without fused multiply-adds, every compiler and processor fights the same battle.
add_compile_options(-ffp-contract=off)
add_compile_options(-fno-math-errno -fno-semantic-interposition -Wall -Wextra -Wpedantic -Wshadow)
# clang 22 blames us for a deprecated call inside libstdc++ 12's std::stable_sort. GCC still reports our own.
add_compile_options($<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)
add_compile_definitions(QT_NO_KEYWORDS)
include_directories(${PROJECT_SOURCE_DIR})

find_package(Threads REQUIRED)
find_path(UTFCPP_HEADERS utf8.h PATH_SUFFIXES utf8cpp REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(box2d 2.4 REQUIRED) # Version 3 has another interface.
pkg_check_modules(yaml REQUIRED IMPORTED_TARGET yaml-cpp) # Its CMake target has another name in 0.7 than in 0.8.
find_package(SQLite3 REQUIRED)
find_package(SQLiteCpp REQUIRED)
find_package(nlohmann_json REQUIRED)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)

include(cmake/targets.cmake)

if(ACIES_CORE_ONLY)
    enable_testing()
    foreach(folder sim configs tests/core)
        add_subdirectory(${folder})
    endforeach()
    return()
endif()

find_package(CLI11 REQUIRED)
find_package(pegtl 3 REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets Svg Multimedia WebSockets)
pkg_check_modules(pango REQUIRED IMPORTED_TARGET pangocairo cairo-pdf)

# A feature is a folder with a feature.h. It has the libraries acies::NAME_text, acies::NAME_cli and acies::NAME.
file(GLOB features CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} */feature.h)
list(TRANSFORM features REPLACE "/feature.h" "")

foreach(folder sim viewer planner ${features} app translations configs resources)
    add_subdirectory(${folder})
endforeach()

if(ACIES_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
