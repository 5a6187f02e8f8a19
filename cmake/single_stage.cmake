# Builds one stage as a project of its own: main.cpp, and whatever that includes.
include(cmake/settings.cmake)
include(cmake/libraries.cmake)
include(cmake/sources.cmake)

find_host(${PROJECT_SOURCE_DIR}/main.cpp)
find_needs(${PROJECT_SOURCE_DIR}/main.cpp ${host_sources})
if(missing_packages)
  message(FATAL_ERROR "Libraries are missing. On Debian or Ubuntu: sudo apt-get install${missing_packages}")
endif()
add_executable(stage ${needed_sources})
set_target_properties(stage PROPERTIES OUTPUT_NAME ${PROJECT_NAME})
use_utf8(stage)
target_include_directories(stage PRIVATE common support)
target_link_libraries(stage PRIVATE ${needed_libraries})
target_compile_options(stage PRIVATE -Wno-unused-parameter)  # an exercise starts with some
