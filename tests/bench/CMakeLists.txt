# Built with the tests, so that it does not rot. With THROUGHLINE_PEERS it also has whichever peers are found.
option(THROUGHLINE_PEERS "Look for Jolt, Embree and Bullet, to benchmark against" OFF)

add_executable(benchmarks main.c scenes.c script.c collision.c simulation.c growth.c rewind.c solve.c frames.c budget.c)
target_include_directories(benchmarks PRIVATE ..)
target_link_libraries(benchmarks shell)
target_compile_definitions(benchmarks PRIVATE _POSIX_C_SOURCE=200809L BENCH_DIR="${CMAKE_CURRENT_SOURCE_DIR}"
                                              PROGRAM="$<TARGET_FILE:throughline>")
add_dependencies(benchmarks throughline)
set_target_properties(benchmarks PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

include(release.cmake)

function(add_peer name library)
  if(TARGET ${library})
    # A library of its own, so that the peer's flags reach nothing else.
    add_library(peer_${name} STATIC ${name}.cpp)
    set_target_properties(peer_${name} PROPERTIES CXX_STANDARD 17 CXX_EXTENSIONS OFF)
    target_compile_options(peer_${name} PRIVATE -O3 -DNDEBUG)
    target_include_directories(peer_${name} PRIVATE .. ${PROJECT_SOURCE_DIR}/include)
    target_link_libraries(peer_${name} PRIVATE ${library})
    target_link_libraries(benchmarks peer_${name})
    string(TOUPPER ${name} upper)
    target_compile_definitions(benchmarks PRIVATE WITH_${upper})
  endif()
endfunction()

if(THROUGHLINE_PEERS)
  enable_language(CXX)
  include(${PROJECT_SOURCE_DIR}/third_party/peers.cmake)
  add_peer(jolt Jolt::Jolt)
  add_peer(embree embree)
  add_peer(bullet PkgConfig::BULLET)
endif()
