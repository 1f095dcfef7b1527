acies_library(acies_commands FOLDERS cli USES acies_text USES_PRIVATELY nlohmann_json::nlohmann_json HEADERS_FROM acies_text)
add_executable(acies-cli cli/main.cpp)
target_link_libraries(acies-cli PRIVATE acies_commands CLI11::CLI11)
target_compile_definitions(acies-cli PRIVATE ACIES_VERSION="${PROJECT_VERSION}")
