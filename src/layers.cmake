# Fails the build if an include points the wrong way, or if modules include each other in a circle.
# A module is a .c file and its header. Run as: cmake -DROOT=src -P layers.cmake
cmake_minimum_required(VERSION 3.21)

# A layer may include itself, the layers that it names, and whatever those may include.
function(layer name)
  set(allowed ${name})
  foreach(lower ${ARGN})
    list(APPEND allowed ${allowed_in_${lower}})
  endforeach()
  list(REMOVE_DUPLICATES allowed)
  set(allowed_in_${name} ${allowed} PARENT_SCOPE)
endfunction()

layer(core)
layer(camera core)
layer(collide core)
layer(portal collide camera)
layer(physics portal)
layer(json core)
layer(level json portal)
layer(game level physics)
layer(replay game)
layer(solve replay)
layer(platform core json)
layer(content replay platform)
layer(render content)
layer(audio content)
layer(import content)
layer(conform content)
layer(ui render solve)
layer(editor ui)
layer(client editor audio)
layer(cli client import conform)

# Pairs: a pattern for some headers, and a pattern for the only files that may include them.
set(private_headers
    "^(SDL|pango|platform/sdl/)" "^platform/sdl/"
    "^(stb/|platform/web/)" "^platform/web/"
    "^emscripten" "^platform/web/|_web\\.c$"
    "^(glib|platform/os/)" "^platform/(sdl|os|web)/"
    "^(glad|GL|GLES3)/" "^render/"
    "^cglm/" "^(render|audio|editor)/"
    "^game/entities/types.h" "^game/entities/")

function(check_direction file bracket header)
  string(REGEX MATCH "^[a-z]+" from ${file})
  string(REGEX MATCH "^[a-z]+" to ${header})
  if(bracket STREQUAL "\"" AND NOT to IN_LIST allowed_in_${from})
    message(SEND_ERROR "${file} may not include ${header}: ${from} may use only ${allowed_in_${from}}")
  endif()
  set(rules ${private_headers})
  while(rules)
    list(POP_FRONT rules headers owners)
    if(header MATCHES "${headers}" AND NOT file MATCHES "${owners}")
      message(SEND_ERROR "${file} may not include ${header}, which is only for ${owners}")
    endif()
  endwhile()
endfunction()

# Depth first. `path` is the chain of modules that led here.
function(check_for_circles module path)
  list(FIND path ${module} first)
  get_property(done GLOBAL PROPERTY done_${module})
  list(APPEND path ${module})
  if(first GREATER -1)
    list(SUBLIST path ${first} -1 circle)
    list(JOIN circle " -> " circle)
    message(SEND_ERROR "modules include each other in a circle: ${circle}")
  elseif(NOT done)
    foreach(other ${includes_of_${module}})
      check_for_circles(${other} "${path}")
    endforeach()
    set_property(GLOBAL PROPERTY done_${module} TRUE)
  endif()
endfunction()

get_filename_component(ROOT ${ROOT} ABSOLUTE)
file(GLOB_RECURSE files RELATIVE ${ROOT} ${ROOT}/*.c ${ROOT}/*.h)
foreach(file ${files})
  string(REGEX REPLACE "\\.[ch]$" "" module ${file})
  list(APPEND modules ${module})
  file(STRINGS ${ROOT}/${file} lines REGEX "^ *# *include *[<\"]")
  foreach(line ${lines})
    string(REGEX MATCH "([<\"])([^>\"]*)" ignored "${line}")
    set(bracket "${CMAKE_MATCH_1}")
    set(header "${CMAKE_MATCH_2}")
    check_direction(${file} "${bracket}" ${header})
    string(REGEX REPLACE "\\.h$" "" other ${header})
    if(bracket STREQUAL "\"" AND NOT other STREQUAL module AND NOT other IN_LIST includes_of_${module})
      list(APPEND includes_of_${module} ${other})
    endif()
  endforeach()
endforeach()

foreach(module ${modules})
  check_for_circles(${module} "")
endforeach()
