cmake_minimum_required(VERSION 3.22...4.0)
project(castmarch VERSION 0.2.0 LANGUAGES CXX)

include(cmake/settings.cmake)
include(cmake/common.cmake)
if(NOT PROJECT_IS_TOP_LEVEL)
  return() # another project wants only castmarch::common
endif()

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}/bin>)
include(cmake/stages.cmake)
add_subdirectory(tools/castmarch)
add_subdirectory(tools/paint)
add_subdirectory(bench)
enable_testing()
add_subdirectory(tests)
include(cmake/install.cmake)
