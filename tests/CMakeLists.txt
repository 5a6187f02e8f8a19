find_package(GTest QUIET)
if(NOT GTest_FOUND)
  message(WARNING "The tests are skipped: GoogleTest is missing. ./course installs it.")
  return()
endif()
include(GoogleTest)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC . ../stages)
target_link_libraries(test_support PUBLIC castmarch_command castmarch::common GTest::gtest_main)
target_precompile_headers(test_support PRIVATE <gtest/gtest.h> <filesystem> <glm/glm.hpp>)

# Each file is a program of its own, because the drafts of different stages reuse the same names.
file(GLOB test_sources CONFIGURE_DEPENDS *.cpp stages/*.cpp)
foreach(source IN LISTS test_sources)
  cmake_path(GET source STEM name)
  add_executable(test-${name} ${source})
  target_link_libraries(test-${name} PRIVATE test_support)
  target_precompile_headers(test-${name} REUSE_FROM test_support)
  set_target_properties(test-${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  gtest_discover_tests(test-${name} TEST_PREFIX "${name}." DISCOVERY_MODE PRE_TEST
                       TEST_FILTER "-*DISABLED_*" DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES PROPERTIES TIMEOUT 600)
endforeach()
