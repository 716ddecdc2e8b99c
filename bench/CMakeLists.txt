add_library(snake_families STATIC families.cpp)
target_include_directories(snake_families PUBLIC .)
target_link_libraries(snake_families PUBLIC snake_game)

add_executable(large_tool large_tool.cpp)
target_link_libraries(large_tool PRIVATE snake_families snake_text)

add_executable(parse_only parse_only.cpp)
add_executable(race race.cpp)
