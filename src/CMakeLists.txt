# One target a folder. Each folder's tests link that target alone, so a wrong dependency fails.
function(snake_folder name)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
  add_library(snake_${name} STATIC ${sources})
  target_include_directories(snake_${name} PUBLIC . ../include)
  target_compile_features(snake_${name} PUBLIC cxx_std_20)
  target_link_libraries(snake_${name} PUBLIC ${ARGN})
  set_target_properties(snake_${name} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  # Position-independent, for users' shared libraries, but still free to inline its own functions.
  target_compile_options(snake_${name} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
endfunction()

snake_folder(wording)
snake_folder(game)
snake_folder(text snake_game snake_wording)
snake_folder(engine snake_game)

# The public library: those four folders in one archive, with only the public header in sight.
add_library(snake_library STATIC
  $<TARGET_OBJECTS:snake_wording> $<TARGET_OBJECTS:snake_game>
  $<TARGET_OBJECTS:snake_text> $<TARGET_OBJECTS:snake_engine>)
add_library(snake::snake ALIAS snake_library)
set_target_properties(snake_library PROPERTIES
  OUTPUT_NAME snake EXPORT_NAME snake LINKER_LANGUAGE CXX)
target_compile_features(snake_library PUBLIC cxx_std_20)
target_include_directories(snake_library PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

if(NOT SNAKE_COMMAND)
  return()
endif()

find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)
find_library(UTF8PROC_LIBRARY NAMES libutf8proc.a utf8proc REQUIRED)

snake_folder(mistakes snake_game snake_wording)
snake_folder(suite snake_mistakes snake_text)
snake_folder(source)
snake_folder(watch snake_source snake_text nlohmann_json::nlohmann_json)
snake_folder(check snake_suite snake_watch Threads::Threads)
snake_folder(languages snake_check)
snake_folder(report snake_check nlohmann_json::nlohmann_json)
snake_folder(terminal snake_report ${UTF8PROC_LIBRARY})
snake_folder(os Threads::Threads)
snake_folder(run snake_languages snake_os ${UTF8PROC_LIBRARY})

include(../cmake/Embed.cmake)
file(GLOB helpers CONFIGURE_DEPENDS run/helpers/*.*)
snake_embed(snake_run helper_sources ${helpers})
snake_embed_page(snake_report)

file(GLOB sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(snake ${sources})
target_link_libraries(snake PRIVATE snake_engine snake_run snake_terminal CLI11::CLI11)
set_source_files_properties(cli/options.cpp PROPERTIES
  COMPILE_DEFINITIONS SNAKE_VERSION="${PROJECT_VERSION}")
set_target_properties(snake PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# These folders wait on processes and people, so their time is in compiling: as one file each, and
# lightly optimised, they build several times as fast.
foreach(folder _suite _source _watch _check _languages _report _terminal _os _run "")
  set_target_properties(snake${folder} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_compile_options(snake${folder} PRIVATE $<$<CONFIG:Release>:-O1>)
endforeach()
foreach(folder _languages _report _terminal _os _run "")
  target_compile_options(snake${folder} PRIVATE $<$<CONFIG:Debug>:-O0>)
endforeach()

# A judge-sized run is nearly all start-up, and loading shared libraries is most of that.
if(SNAKE_STATIC)
  include(CheckLinkerFlag)
  check_linker_flag(CXX -static SNAKE_CAN_LINK_STATICALLY)
  if(SNAKE_CAN_LINK_STATICALLY)
    target_link_options(snake PRIVATE -static)
  endif()
endif()
