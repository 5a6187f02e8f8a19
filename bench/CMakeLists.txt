# Built only by ./course bench.
find_library(EGL_LIBRARY EGL)
find_library(OPENGL_LIBRARY OpenGL)
if(EGL_LIBRARY AND OPENGL_LIBRARY AND TARGET library::tbb AND TARGET library::hwy)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_executable(bench EXCLUDE_FROM_ALL ${sources})
  target_link_libraries(bench PRIVATE castmarch_command castmarch::common ${EGL_LIBRARY} ${OPENGL_LIBRARY})
endif()
