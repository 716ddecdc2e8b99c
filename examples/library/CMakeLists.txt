cmake_minimum_required(VERSION 3.21)
project(answer LANGUAGES CXX)

# With -DSNAKE_GIT=URL the library is fetched and built; without, it must be installed.
if(SNAKE_GIT)
  include(FetchContent)
  set(SNAKE_TAG main CACHE STRING "The branch, tag or commit to fetch")
  FetchContent_Declare(snake GIT_REPOSITORY ${SNAKE_GIT} GIT_TAG ${SNAKE_TAG})
  FetchContent_MakeAvailable(snake)
else()
  find_package(snake REQUIRED)
endif()

add_executable(answer main.cpp)
target_link_libraries(answer PRIVATE snake::snake)
