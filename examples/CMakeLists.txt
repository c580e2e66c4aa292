# A project of its own, which uses the installed library.
cmake_minimum_required(VERSION 3.21)
project(Examples C CXX)

find_package(throughline 0.1 REQUIRED)

add_executable(click click.c)
add_executable(fling fling.cpp)
add_executable(walk walk.c)
target_link_libraries(click throughline::throughline)
target_link_libraries(fling throughline::throughline)
target_link_libraries(walk throughline::static) # the archive, in place of the shared library
