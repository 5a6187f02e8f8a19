# Compiler settings for everything that draws a frame.
if(MSVC)
  message(FATAL_ERROR "castmarch needs GCC or Clang. On Windows, use WSL or MSYS2.")
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()
# -O2 builds faster than -O3, and with short loops unrolled it runs as fast.
string(REPLACE "-O3" "-O2 -funroll-loops" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wold-style-cast)

# A fused a * b + c rounds once instead of twice, and only some CPUs have it. Frames must be the
# same everywhere, so it is never used.
set(float_options -ffp-contract=off)

# These let floor() and sqrt() be inlined. They change no result.
list(APPEND float_options -fno-math-errno -fno-trapping-math)
add_compile_options(${float_options})

# Windows gives a program its arguments in UTF-8 only if the program's manifest asks for that.
function(use_utf8 program)
  if(WIN32)
    target_sources(${program} PRIVATE ${PROJECT_SOURCE_DIR}/cmake/utf8.rc)
  endif()
endfunction()
if(WIN32)
  enable_language(RC)
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # There, GCC keeps AVX vectors on a stack that it has not aligned for them.
    add_compile_options(-Wa,-muse-unaligned-vector-move)
  endif()
endif()
