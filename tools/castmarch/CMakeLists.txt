file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/main.cpp$")
file(GLOB compare_sources CONFIGURE_DEPENDS compare/*.cpp)
add_library(castmarch_command STATIC ${sources} ${compare_sources})
target_include_directories(castmarch_command PUBLIC ..)
target_link_libraries(castmarch_command PUBLIC castmarch_io)
target_compile_definitions(castmarch_command PRIVATE "PROGRAM_FOLDER=\"${PROJECT_BINARY_DIR}/bin\"")

add_executable(castmarch main.cpp)
target_link_libraries(castmarch PRIVATE castmarch_command)

# A newcomer waits for these files before their first frame, and they only handle a little text.
set_property(SOURCE ${sources} main.cpp PROPERTY COMPILE_OPTIONS -O0)
