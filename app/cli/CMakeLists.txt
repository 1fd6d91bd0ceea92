add_executable(tokenspot-cli)
tokenspot_sources(tokenspot-cli .)
target_link_libraries(tokenspot-cli PRIVATE tokenspot_model)
