if(CPACK_THROUGHLINE_NOTICES_MISSING)
  message(FATAL_ERROR "A package must carry its notices. Give their files in CMAKE_FLAGS, as -DNAME=FILE: ${CPACK_THROUGHLINE_NOTICES_MISSING}")
endif()
