cmake_minimum_required(VERSION 3.25)
project(Tokenspot VERSION 0.1.0 DESCRIPTION "A profiler for the token cost of coding agents" LANGUAGES C CXX)

option(TOKENSPOT_TESTS "Build the tests and benchmarks" ON)
option(TOKENSPOT_UNITY "Compile each folder as one unit, which is several times faster from cold" ON)
option(TOKENSPOT_WERROR "Treat compiler warnings as errors" OFF)
option(TOKENSPOT_FUZZ "Link the libFuzzer targets; see docs/development.md" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
# Nothing is exported, and only hidden functions can be inlined in the position-independent code that Qt asks for.
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(cmake/dependencies.cmake)
include(cmake/targets.cmake)
include(cmake/examples.cmake)

add_subdirectory(model)
add_subdirectory(views)
add_subdirectory(app)
include(cmake/packaging.cmake)

if(TOKENSPOT_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
