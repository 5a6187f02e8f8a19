# The library castmarch::common: the taught headers, and the plumbing compiled once.
include(cmake/libraries.cmake)
include(cmake/sources.cmake)

# Every stage but the first needs these.
find_needs(${PROJECT_SOURCE_DIR}/common/stage/stage.cpp)
if(missing_packages)
  message(FATAL_ERROR "Libraries are missing. Run ./course, or install:${missing_packages}")
endif()
set(core_sources ${needed_sources})
list(FILTER core_sources INCLUDE REGEX "/common/io/[^/]*$")

# Basic file formats are a library of their own, so that the command need not wait for the rest.
add_library(castmarch_io STATIC ${core_sources})
target_include_directories(castmarch_io PUBLIC ${PROJECT_SOURCE_DIR}/common)
target_link_libraries(castmarch_io PUBLIC ${needed_libraries})

add_library(castmarch_common STATIC)
add_library(castmarch::common ALIAS castmarch_common)
target_link_libraries(castmarch_common PUBLIC castmarch_io)
file(GLOB plumbing CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/common/*/*.cpp)
list(REMOVE_ITEM plumbing ${core_sources})
foreach(source IN LISTS plumbing)
  find_needs(${source})
  if(NOT missing_packages)
    target_sources(castmarch_common PRIVATE ${source})
    target_link_libraries(castmarch_common PUBLIC ${needed_libraries})
  endif()
endforeach()
