find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(nlohmann_json REQUIRED)

# One program for each folder of tests. `game` sees only snake_game, and so on.
function(snake_tests name)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
  add_executable(${name}_tests ${sources})
  target_include_directories(${name}_tests PRIVATE .)
  target_link_libraries(${name}_tests PRIVATE GTest::gmock_main ${ARGN})
  target_compile_definitions(${name}_tests PRIVATE SNAKE_ROOT="${PROJECT_SOURCE_DIR}")
  # Optimising the tests themselves takes longer than it saves.
  target_compile_options(${name}_tests PRIVATE -O0)
  add_test(NAME ${name} COMMAND ${name}_tests --gtest_brief=1 --gtest_filter=-*Corpus*)
  set_tests_properties(${name} PROPERTIES ENVIRONMENT RC_PARAMS=seed=3190)
endfunction()

snake_tests(game snake_game)
snake_tests(text snake_text rapidcheck)
snake_tests(engine snake_engine snake_suite snake_families)
snake_tests(suite snake_suite)
snake_tests(check snake_check)
snake_tests(run snake_run)
snake_tests(view snake_view)
snake_tests(cli snake_run snake_check nlohmann_json::nlohmann_json)

add_executable(submission ../submission/main.cpp)
set_target_properties(submission PROPERTIES CXX_STANDARD 17)
add_dependencies(cli_tests snake submission)
target_compile_definitions(cli_tests PRIVATE SNAKE_BUILD="${PROJECT_BINARY_DIR}")

add_test(NAME corpus COMMAND cli_tests --gtest_filter=*Corpus*)
set_tests_properties(corpus PROPERTIES LABELS corpus TIMEOUT 3000)
