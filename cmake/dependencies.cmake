# QCustomPlot's package links PrintSupport without finding it.
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent Widgets PrintSupport)
find_package(QCustomPlotQt6 REQUIRED)
find_package(simdjson REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(yaml-cpp REQUIRED)
find_package(md4c REQUIRED)

find_package(PkgConfig REQUIRED)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)
