acies_library(acies_text FOLDERS text USES acies_replay acies_study Qt6::Core)
target_precompile_headers(acies_text PRIVATE <QCoreApplication> <QStringList> <filesystem> <functional> <map> <span>)
