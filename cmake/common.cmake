# The library castmarch::common: the taught headers, and the plumbing compiled once.
include(cmake/libraries.cmake)
include(cmake/sources.cmake)

find_needs(${PROJECT_SOURCE_DIR}/common/io/frame_folder.cpp ${PROJECT_SOURCE_DIR}/common/geometry/vec.hpp)
if(missing_packages)
  message(FATAL_ERROR "Libraries are missing. Run ./course, or install:${missing_packages}")
endif()
set(core_sources ${needed_sources})

# Basic file formats are a library of their own, so that the command need not wait for the rest.
add_library(castmarch_io STATIC ${core_sources})
target_include_directories(castmarch_io PUBLIC ${PROJECT_SOURCE_DIR}/common)
target_link_libraries(castmarch_io PUBLIC ${needed_libraries})
# For the taught headers, which are compiled in whatever project includes them.
target_compile_features(castmarch_io PUBLIC cxx_std_20)
target_compile_options(castmarch_io INTERFACE ${float_options})

add_library(castmarch_common STATIC)
# A shared library is linked only to the programs that call it.
if(NOT APPLE)
  target_link_options(castmarch_common INTERFACE LINKER:--as-needed)
endif()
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

find_needs(${PROJECT_SOURCE_DIR}/common/stage/export.cpp)
if(NOT missing_packages)
  set_property(SOURCE common/stage/export_if_asked.cpp PROPERTY COMPILE_DEFINITIONS "EXPORT_HEADER=\"stage/export.hpp\"")
endif()

# Parsed once, for the plumbing and for every stage.
target_precompile_headers(castmarch_common PRIVATE <algorithm> <array> <cmath> <filesystem> <functional>
                          <map> <memory> <optional> <unordered_map> <vector> <glm/glm.hpp>)
set_property(SOURCE common/stage/options.cpp PROPERTY SKIP_PRECOMPILE_HEADERS ON)
