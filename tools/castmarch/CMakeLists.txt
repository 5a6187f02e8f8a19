file(GLOB sources CONFIGURE_DEPENDS *.cpp check/*.cpp kit/*.cpp)
list(FILTER sources EXCLUDE REGEX "/main.cpp$")
if(WIN32)
  list(FILTER sources EXCLUDE REGEX "_posix.cpp$")
else()
  list(FILTER sources EXCLUDE REGEX "_windows.cpp$")
endif()
file(GLOB compare_sources CONFIGURE_DEPENDS compare/*.cpp)
add_library(castmarch_command STATIC ${sources} ${compare_sources})
target_include_directories(castmarch_command PUBLIC ..)
link_needs(castmarch_command ${sources} ${compare_sources})
set_property(SOURCE render.cpp PROPERTY COMPILE_DEFINITIONS "PROGRAM_SUFFIX=\"${CMAKE_EXECUTABLE_SUFFIX}\"")

add_executable(castmarch main.cpp)
target_link_libraries(castmarch PRIVATE castmarch_command library::CLI)
use_utf8(castmarch)

# A newcomer waits for these files before their first frame, and they only handle a little text.
set_property(SOURCE ${sources} main.cpp PROPERTY COMPILE_OPTIONS -O0)
