# Compiles each .cpp file of common/ and support/ once, as a target of its own. A program then waits only for
# those that it uses, and castmarch::common is all of them but the hosts.
include(cmake/libraries.cmake)
include(cmake/sources.cmake)

find_needs(${PROJECT_SOURCE_DIR}/support/io/image_file.cpp ${PROJECT_SOURCE_DIR}/common/geometry/vec.hpp)
if(missing_packages)
  message(FATAL_ERROR "Libraries are missing. Run ./course, or install:${missing_packages}")
endif()

# For the taught headers, which are compiled in whatever project includes them.
add_library(castmarch_headers INTERFACE)
target_include_directories(castmarch_headers INTERFACE ${PROJECT_SOURCE_DIR}/common ${PROJECT_SOURCE_DIR}/support)
target_link_libraries(castmarch_headers INTERFACE library::glm)
target_compile_features(castmarch_headers INTERFACE cxx_std_20)
target_compile_options(castmarch_headers INTERFACE ${float_options})

# Parsed once, for the library and for every stage.
file(CONFIGURE OUTPUT precompiled.cpp CONTENT "")
add_library(castmarch_precompiled OBJECT ${PROJECT_BINARY_DIR}/precompiled.cpp)
target_link_libraries(castmarch_precompiled PRIVATE castmarch_headers)
target_precompile_headers(castmarch_precompiled PRIVATE <algorithm> <array> <cmath> <filesystem> <functional>
                          <map> <memory> <optional> <unordered_map> <vector> <glm/glm.hpp>)

function(name_of_object source)
  cmake_path(RELATIVE_PATH source BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
  string(MAKE_C_IDENTIFIER ${source} name)
  set(object castmarch_${name} PARENT_SCOPE)
endfunction()

# Gives a target all that the further arguments, its sources, need of the library.
function(link_needs target)
  find_needs(${ARGN})
  foreach(source IN LISTS needed_sources)
    name_of_object(${source})
    if(TARGET ${object})
      target_sources(${target} PRIVATE $<TARGET_OBJECTS:${object}>)
    endif()
  endforeach()
  target_link_libraries(${target} PUBLIC castmarch_headers ${needed_libraries})
endfunction()

file(GLOB_RECURSE library_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/common/*.hpp
     ${PROJECT_SOURCE_DIR}/support/*.hpp ${PROJECT_SOURCE_DIR}/support/host/*.cpp)
find_needs(${library_files})
set(library_sources "")
foreach(source IN LISTS needed_sources)
  find_needs(${source})
  if(NOT missing_packages)
    name_of_object(${source})
    add_library(${object} OBJECT EXCLUDE_FROM_ALL ${source})
    target_link_libraries(${object} PRIVATE castmarch_headers ${needed_libraries})
    target_precompile_headers(${object} REUSE_FROM castmarch_precompiled)
    list(APPEND library_sources ${source})
  endif()
endforeach()

list(FILTER library_sources EXCLUDE REGEX "/support/host/[^/]*$") # a program brings its own
add_library(castmarch_common STATIC)
add_library(castmarch::common ALIAS castmarch_common)
link_needs(castmarch_common ${library_sources})
# A shared library is linked only to the programs that call it.
if(NOT APPLE)
  target_link_options(castmarch_common INTERFACE LINKER:--as-needed)
endif()
