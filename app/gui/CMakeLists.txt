# All but main() is a library, so that tests drive the real window.
add_library(tokenspot_shell STATIC)
tokenspot_sources(tokenspot_shell .)
get_target_property(shell_sources tokenspot_shell SOURCES)
list(FILTER shell_sources EXCLUDE REGEX "/main\\.cpp$")
set_target_properties(tokenspot_shell PROPERTIES AUTOMOC ON SOURCES "${shell_sources}")
target_link_libraries(tokenspot_shell PUBLIC tokenspot_views)

add_executable(tokenspot WIN32 main.cpp)
tokenspot_sources(tokenspot)
target_link_libraries(tokenspot PRIVATE tokenspot_shell)
