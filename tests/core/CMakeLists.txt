# Each NAME_test.c is a CTest test. The directory's other C files are linked into all of them.
file(GLOB support_sources CONFIGURE_DEPENDS *.c)
file(GLOB test_sources CONFIGURE_DEPENDS *_test.c)
list(REMOVE_ITEM support_sources ${test_sources})

add_library(test_support STATIC EXCLUDE_FROM_ALL ${support_sources})
target_link_libraries(test_support PUBLIC pond_api cmocka EGL pthread)

foreach(source IN LISTS test_sources)
  cmake_path(GET source STEM name)
  add_executable(${name} EXCLUDE_FROM_ALL ${source})
  target_link_libraries(${name} test_support)
  add_test(NAME ${name} COMMAND ${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endforeach()
