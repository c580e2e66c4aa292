# Joins the library into throughline.c and throughline.h. Run as: cmake -DOUTPUT=FOLDER -P amalgamate.cmake
# Each of our includes is replaced by its file, the first time, and nothing else is rewritten. So no two of the library's
# files may give the same name to a static function, a constant or a type.
cmake_minimum_required(VERSION 3.21)
cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH root)
include(${root}/src/library.cmake)
if(NOT OUTPUT)
  message(FATAL_ERROR "Name the folder to write to: cmake -DOUTPUT=FOLDER -P amalgamate.cmake")
endif()

# Sets `result` to a file's text after that of its includes, or to nothing if the file has been taken already.
function(expand result file)
  set(${result} "" PARENT_SCOPE)
  get_property(taken GLOBAL PROPERTY taken_${file})
  if(taken)
    return()
  endif()
  set_property(GLOBAL PROPERTY taken_${file} TRUE)

  file(READ ${root}/${file} text)
  set(our_include "#include (\"[^\"]+\"|<throughline/[^>]+>)\n")
  string(REGEX MATCHALL "${our_include}" lines "${text}")
  set(before "")
  foreach(line IN LISTS lines)
    string(REGEX REPLACE "#include \"(.+)\"\n" "src/\\1" header "${line}")
    string(REGEX REPLACE "#include <(.+)>\n" "include/\\1" header "${header}")
    expand(included ${header})
    string(APPEND before "${included}")
  endforeach()
  string(REGEX REPLACE "(${our_include}|#pragma once\n)\n?" "" text "${text}")
  set(${result} "${before}\n// ======== ${file}\n\n${text}" PARENT_SCOPE)
endfunction()

file(STRINGS ${root}/CMakeLists.txt version REGEX "^set\\(version ")
string(REGEX MATCH "[0-9.]+" version "${version}")
expand(declarations include/throughline/throughline.h)

set(definitions "")
foreach(layer IN LISTS THROUGHLINE_LIBRARY_LAYERS)
  file(GLOB_RECURSE sources RELATIVE ${root} ${root}/src/${layer}/*.c)
  foreach(source IN LISTS sources)
    expand(text ${source})
    string(APPEND definitions "${text}")
  endforeach()
endforeach()

foreach(ending h c)
  configure_file(${root}/packaging/amalgamation.${ending}.in ${OUTPUT}/throughline.${ending} @ONLY)
endforeach()
