file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(paint-textures ${sources})
target_link_libraries(paint-textures PRIVATE castmarch::common)
