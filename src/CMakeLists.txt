function(sources_of result)
  list(TRANSFORM ARGN APPEND /*.c OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE found RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS ${patterns})
  set(${result} ${found} PARENT_SCOPE)
endfunction()

# The simulation: no SDL, no GL, no mutable globals, no printing, no exit. Its lowest layers are the library's.
sources_of(rules_sources json level game replay solve)
add_library(libthroughline STATIC ${rules_sources} $<TARGET_OBJECTS:techniques>)
set_target_properties(libthroughline PROPERTIES OUTPUT_NAME simulation) # libthroughline.a is the installed archive
target_include_directories(libthroughline PUBLIC . ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(libthroughline PUBLIC $<$<BOOL:${UNIX}>:m>)
throughline_keep_bits(libthroughline)

# Without its vectoriser, GCC passes vectors through memory in a way that stalls. Where the fused instructions can be
# forbidden outright, as on x86, the vectoriser can change no bit, so it is let back in.
include(CheckCCompilerFlag)
if(CMAKE_C_COMPILER_ID STREQUAL GNU)
  check_c_compiler_flag(-mno-fma CAN_FORBID_FUSING)
endif()
if(CAN_FORBID_FUSING)
  foreach(target techniques libthroughline)
    target_compile_options(${target} PRIVATE -mno-fma -mno-fma4 -mno-avx512f -ftree-slp-vectorize)
  endforeach()
endif()

# Everything else but main, so that the tests can reach it.
sources_of(shell_sources platform content render audio import conform ui editor client cli)
list(FILTER shell_sources EXCLUDE REGEX cli/main.c)
# A file whose name ends with a system's is for that system alone.
set(other_systems posix windows web)
list(REMOVE_ITEM other_systems ${SYSTEM})
list(JOIN other_systems | other_systems)
list(FILTER shell_sources EXCLUDE REGEX "_(${other_systems})\\.c$")
if(EMSCRIPTEN)
  list(FILTER shell_sources EXCLUDE REGEX "_desktop\\.c$|^(platform/(sdl|os)|import|conform)/|^cli/(import|conform)\\.c")
  list(APPEND shell_sources platform/os/paths.c)
else()
  list(FILTER shell_sources EXCLUDE REGEX "^platform/web/")
endif()
add_library(shell STATIC ${shell_sources})
target_link_libraries(shell PUBLIC libthroughline cglm_headers ${SYSTEM_LIBRARIES})
set_property(SOURCE content/link.c PROPERTY COMPILE_DEFINITIONS THROUGHLINE_SITE="${THROUGHLINE_SITE}")

add_executable(throughline cli/main.c)
set_target_properties(throughline PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_compile_definitions(throughline PRIVATE THROUGHLINE_VERSION="${PROJECT_VERSION}")
target_link_libraries(throughline PRIVATE shell)

# Leaving out fields of an initialiser is how this code asks for zero, so that one warning is off.
set(warnings
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wdouble-promotion -Wstrict-prototypes
    -Wmissing-prototypes -Wcast-qual -Wwrite-strings -Wvla -Wundef -Wno-missing-field-initializers)
if(WIN32)
  list(APPEND warnings -Wno-float-conversion) # MinGW's isfinite sets it off
endif()
foreach(target techniques libthroughline shell throughline)
  target_compile_options(${target} BEFORE PRIVATE -fmacro-prefix-map=${PROJECT_SOURCE_DIR}/= ${warnings} $<$<BOOL:${THROUGHLINE_STRICT}>:-Werror>)
endforeach()

add_custom_target(layers COMMAND ${CMAKE_COMMAND} -DROOT=${CMAKE_CURRENT_SOURCE_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/layers.cmake)
add_dependencies(libthroughline layers)
