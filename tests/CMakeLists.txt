file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(support STATIC ${support_sources})
target_include_directories(support PUBLIC .)
target_link_libraries(support PUBLIC libthroughline cglm_headers PkgConfig::CMOCKA PkgConfig::JANSSON)
target_compile_definitions(support PUBLIC _POSIX_C_SOURCE=200809L SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                          PROGRAM="${PROJECT_BINARY_DIR}/throughline" BUILD_DIR="${PROJECT_BINARY_DIR}"
                                          BUILD_FLAGS="${CMAKE_C_FLAGS}")

if(CMAKE_C_FLAGS MATCHES "-fsanitize=address")
  target_sources(shell INTERFACE ${CMAKE_CURRENT_SOURCE_DIR}/tools/keep_loaded.c)
endif()

# Each file is one program. Those in unit/ and play/ link the library alone, which also shows that it needs no SDL or GL.
foreach(folder unit play shell window)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.c)
  foreach(source ${sources})
    get_filename_component(name ${source} NAME_WE)
    set(test ${folder}_${name})
    add_executable(${test} ${source})
    target_link_libraries(${test} support)
    if(folder MATCHES "shell|window")
      target_link_libraries(${test} shell)
      add_dependencies(${test} throughline shared)
      # Beside the program, so that it finds the game's data as the program does.
      set_target_properties(${test} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
    endif()
    if(folder STREQUAL "window")
      add_test(NAME ${test} COMMAND xvfb-run --auto-servernum "--server-args=-screen 0 1280x960x24 -noreset" $<TARGET_FILE:${test}>)
      set_tests_properties(${test} PROPERTIES RUN_SERIAL ON DISABLED "$<BOOL:${APPLE}>")
    else()
      add_test(NAME ${test} COMMAND ${test})
    endif()
    # Mesa would otherwise answer a request for 3.3 with 4.5, and hide any use of newer features.
    set_tests_properties(${test} PROPERTIES TIMEOUT 300 ENVIRONMENT "MESA_GL_VERSION_OVERRIDE=3.3;MESA_GLSL_VERSION_OVERRIDE=330;SDL_AUDIODRIVER=dummy")
  endforeach()
endforeach()

# The sanitized run leaves this out. It builds with another compiler.
set_tests_properties(shell_library PROPERTIES LABELS unsanitized)

# SDL's Wayland back end leaks.
set_property(TEST window_hidpi APPEND PROPERTY ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)

# It counts our own calls to the allocator, which needs a linker that can wrap them.
if(APPLE)
  set_target_properties(shell_memory PROPERTIES EXCLUDE_FROM_ALL ON)
  set_tests_properties(shell_memory PROPERTIES DISABLED ON)
else()
  target_link_options(shell_memory PRIVATE LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc)
endif()

file(GLOB soak_sources CONFIGURE_DEPENDS soak/*.c)
add_executable(soak ${soak_sources})
target_include_directories(soak PRIVATE .)
target_link_libraries(soak libthroughline)
add_test(NAME soak COMMAND soak --ticks 600000)

add_subdirectory(bench)
add_subdirectory(fuzz)

add_executable(bits bits/main.c)
target_link_libraries(bits libthroughline)

# These compile the library again, so only `make test-library` runs them.
foreach(name outside amalgamation)
  add_executable(library_${name} library/${name}.c)
  target_link_libraries(library_${name} support)
  add_dependencies(library_${name} shared bits)
  add_test(NAME library_${name} COMMAND library_${name} CONFIGURATIONS Library)
  set_tests_properties(library_${name} PROPERTIES TIMEOUT 300)
endforeach()

add_executable(digest tools/digest.c)
target_link_libraries(digest PkgConfig::JANSSON)
add_dependencies(shell_released digest)

add_executable(reference tools/reference.c)
target_link_libraries(reference libthroughline)
add_test(NAME entity_reference_is_current COMMAND sh -c "$<TARGET_FILE:reference> | diff - '${PROJECT_SOURCE_DIR}/docs/entities.md'")

add_executable(materials tools/materials.c)
target_link_libraries(materials shell)
add_test(NAME material_reference_is_current COMMAND sh -c "$<TARGET_FILE:materials> | diff - '${PROJECT_SOURCE_DIR}/docs/materials.md'")

add_executable(settings tools/settings.c)
target_link_libraries(settings shell)
add_test(NAME settings_reference_is_current COMMAND sh -c "$<TARGET_FILE:settings> | diff - '${PROJECT_SOURCE_DIR}/docs/settings.md'")

add_executable(schema tools/schema.c)
target_link_libraries(schema shell PkgConfig::JANSSON)
foreach(kind level pack)
  add_test(NAME ${kind}_schema_is_current COMMAND sh -c "$<TARGET_FILE:schema> ${kind} | diff - '${PROJECT_SOURCE_DIR}/assets/${kind}.schema.json'")
endforeach()
# Beside the program, so that they find the game's materials and themes.
set_target_properties(materials schema PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
include(${PROJECT_SOURCE_DIR}/third_party/jsonschema.cmake)
add_test(NAME schema_fits_the_levels COMMAND ${JSONSCHEMA_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/tools/validate.py)
set_tests_properties(schema_fits_the_levels PROPERTIES DISABLED "$<BOOL:${APPLE}>")

# Each plants one wrong include in a tree of its own.
function(layers_test name complaint)
  while(ARGN)
    list(POP_FRONT ARGN file header)
    file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/${name}/${file} "#include ${header}\n")
  endwhile()
  add_test(NAME ${name} COMMAND ${CMAKE_COMMAND} -DROOT=${CMAKE_CURRENT_BINARY_DIR}/${name} -P ${PROJECT_SOURCE_DIR}/src/layers.cmake)
  set_tests_properties(${name} PROPERTIES PASS_REGULAR_EXPRESSION "CMake Error.*${complaint}")
endfunction()
layers_test(layers_reject_a_backward_include "may not include game/game.h" physics/bad.c \"game/game.h\")
layers_test(layers_keep_sdl_in_its_back_end "may not include SDL.h" client/bad.c <SDL.h>)
layers_test(layers_keep_cglm_out_of_the_simulation "may not include cglm/vec3.h" core/bad.c <cglm/vec3.h>)
layers_test(layers_reject_a_circle "circle" game/a.c \"game/b.h\" game/b.h \"game/c.h\" game/c.c \"game/a.h\")
