# All but main() is a library, so that tests drive the real window.
add_library(tokenspot_shell STATIC)
tokenspot_sources(tokenspot_shell .)
get_target_property(shell_sources tokenspot_shell SOURCES)
list(FILTER shell_sources EXCLUDE REGEX "/main\\.cpp$")
set_target_properties(tokenspot_shell PROPERTIES AUTOMOC ON SOURCES "${shell_sources}")
target_link_libraries(tokenspot_shell PUBLIC tokenspot_views)
tokenspot_resources(tokenspot_shell icons)

add_executable(tokenspot WIN32 MACOSX_BUNDLE main.cpp)
tokenspot_sources(tokenspot)
set_target_properties(tokenspot PROPERTIES
    MACOSX_BUNDLE_BUNDLE_NAME Tokenspot
    MACOSX_BUNDLE_GUI_IDENTIFIER io.tokenspot.Tokenspot
    MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION})
target_link_libraries(tokenspot PRIVATE tokenspot_shell)
