# Writes NAME.hpp, which holds the array NAME: a file's name and its text for each file given.
function(snake_embed target name)
  set(entries "")
  foreach(file IN LISTS ARGN)
    file(READ ${file} text)
    cmake_path(GET file FILENAME file_name)
    string(APPEND entries "    {\"${file_name}\", R\"embedded(${text})embedded\"},\n")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  endforeach()
  file(CONFIGURE OUTPUT generated/${name}.hpp @ONLY CONTENT [[
#pragma once

#include <string_view>
#include <utility>

inline constexpr std::pair<std::string_view, std::string_view> @name@[] = {
@entries@};
]])
  target_include_directories(${target} SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
endfunction()

# The files of the saved replay page.
function(snake_embed_page target)
  file(GLOB files CONFIGURE_DEPENDS ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../src/report/page/*)
  snake_embed(${target} page_sources ${files})
endfunction()
