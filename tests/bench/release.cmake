# The programs that release.py runs. `make bench` adds this to the first release's build too, as CMAKE_PROJECT_INCLUDE.
foreach(name ticks low_frames)
  add_executable(${name} ${CMAKE_CURRENT_LIST_DIR}/${name}.c)
  target_link_libraries(${name} shell)
  # Beside the game, so that it finds the game's data.
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endforeach()
