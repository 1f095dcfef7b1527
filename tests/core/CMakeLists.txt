# The core's test without Qt, which can be built for another system and run under an emulator.
add_executable(test_core main.cpp ../sim/core_only.cpp ../support/scenes.cpp)
target_link_libraries(test_core PRIVATE acies::sim)
set_target_properties(test_core PROPERTIES UNITY_BUILD OFF)
add_test(NAME sim.core COMMAND test_core ${PROJECT_SOURCE_DIR}/tests/released "Плани 战 é")
set_tests_properties(sim.core PROPERTIES ENVIRONMENT LC_ALL=C.UTF-8)
