add_subdirectory(fuzz)

find_package(GTest QUIET)
if(NOT GTest_FOUND)
  message(WARNING "The tests are skipped: GoogleTest is missing. ./course installs it.")
  return()
endif()
include(GoogleTest)

file(GLOB helper_sources CONFIGURE_DEPENDS helpers/*.cpp)
add_library(test_helpers STATIC ${helper_sources})
target_include_directories(test_helpers PUBLIC .)
target_link_libraries(test_helpers PUBLIC castmarch_command castmarch::common GTest::gtest_main)
target_precompile_headers(test_helpers PRIVATE <gtest/gtest.h> <filesystem> <glm/glm.hpp>)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}/tests>)

# Each file is a program of its own, because the drafts of different stages reuse the same names.
# stages/NAME.cpp sees the drafts of the stage of that name.
file(GLOB test_sources CONFIGURE_DEPENDS *.cpp stages/*.cpp)
foreach(source IN LISTS test_sources)
  cmake_path(GET source STEM name)
  file(GLOB drafts_folder ${PROJECT_SOURCE_DIR}/stages/??-${name})
  find_needs(${source})
  if(missing_packages OR (drafts_folder AND NOT TARGET code-of-${name}))
    continue()
  endif()
  add_executable(test-${name} ${source})
  target_include_directories(test-${name} PRIVATE ${drafts_folder})
  target_link_libraries(test-${name} PRIVATE test_helpers ${needed_libraries})
  target_precompile_headers(test-${name} REUSE_FROM test_helpers)
  gtest_discover_tests(test-${name} TEST_PREFIX "${name}." DISCOVERY_MODE PRE_TEST
                       TEST_FILTER "-*DISABLED_*" DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES PROPERTIES TIMEOUT 600)
endforeach()

# Each stage's compiled code once more, in the memory host, and with no other host linked in.
add_library(memory_host OBJECT hosts/in_memory.cpp)
target_link_libraries(memory_host PUBLIC castmarch_command castmarch::common)
get_property(names GLOBAL PROPERTY hosted_stages)
foreach(name IN LISTS names)
  add_executable(${name}-in-memory $<TARGET_OBJECTS:code-of-${name}>)
  target_link_libraries(${name}-in-memory PRIVATE memory_host)
  add_test(NAME ${name}.DrawsItsReferenceInTheMemoryHost COMMAND ${name}-in-memory ${name})
endforeach()

# What `check` compiles into a learner's program is compiled here too, for the warnings and the linter.
file(GLOB harness_sources CONFIGURE_DEPENDS ../stages/*/exercise/cases.cpp ../tools/castmarch/harness/*.cpp)
add_library(harness OBJECT ${harness_sources})
target_link_libraries(harness PRIVATE castmarch_headers)
target_include_directories(harness PRIVATE ../tools)
