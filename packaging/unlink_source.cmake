# The source is not beside the installed docs, so each link into it becomes its own text. `doc` is their folder.
cmake_path(ABSOLUTE_PATH doc BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}")
file(GLOB_RECURSE pages "$ENV{DESTDIR}${doc}/*.md")
foreach(page IN LISTS pages)
  file(READ "${page}" text)
  string(REGEX REPLACE "\\[([^]\n]*)\\]\\((\\.\\./)*(src|include|assets|shaders|tests|third_party|packaging|web|\\.github)/[^)]*\\)" "\\1" text "${text}")
  file(WRITE "${page}" "${text}")
endforeach()
