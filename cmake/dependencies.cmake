# QCustomPlot's package links PrintSupport without finding it.
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent Sql Widgets Svg PrintSupport)
find_package(QCustomPlotQt6 REQUIRED)
find_package(simdjson REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(yaml-cpp REQUIRED)
find_package(md4c REQUIRED)

find_package(PkgConfig REQUIRED)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
pkg_check_modules(protobuf REQUIRED IMPORTED_TARGET protobuf)

# libcsv comes with no description for CMake or pkg-config.
find_path(csv_INCLUDE_DIR csv.h REQUIRED)
find_library(csv_LIBRARY csv REQUIRED)
add_library(csv::csv UNKNOWN IMPORTED)
set_target_properties(csv::csv PROPERTIES
    IMPORTED_LOCATION ${csv_LIBRARY}
    INTERFACE_INCLUDE_DIRECTORIES ${csv_INCLUDE_DIR})
