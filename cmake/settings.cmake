# Compiler settings for everything that draws a frame.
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
add_compile_options(-ffp-contract=off)

# These let floor() and sqrt() be inlined. They change no result.
add_compile_options(-fno-math-errno -fno-trapping-math)
