# Finds the course's libraries. Each one that is installed becomes the target library::NAME.
find_package(Threads REQUIRED)

# library(NAME HEADER DEBIAN_PACKAGE [LIBRARY_FILE...]). A source needs the library if it includes
# a <header> that starts with NAME.
function(library name header package)
  set_property(GLOBAL APPEND PROPERTY castmarch_libraries ${name})
  set_property(GLOBAL PROPERTY package_of_${name} ${package})
  find_path(${name}_INCLUDE ${header} HINTS ${PROJECT_BINARY_DIR} ENV CASTMARCH_BUILD PATH_SUFFIXES ${name})
  set(files "")
  foreach(file IN LISTS ARGN)
    find_library(${file}_LIBRARY ${file})
    list(APPEND files ${${file}_LIBRARY})
  endforeach()
  if(${name}_INCLUDE AND NOT files MATCHES NOTFOUND)
    add_library(library::${name} INTERFACE IMPORTED GLOBAL)
    target_include_directories(library::${name} INTERFACE ${${name}_INCLUDE})
    target_link_libraries(library::${name} INTERFACE ${files})
  endif()
endfunction()

library(glm glm/glm.hpp libglm-dev)
library(stb stb_image.h libstb-dev)
library(zlib zlib.h zlib1g-dev z)
library(CLI CLI/CLI.hpp libcli11-dev)

# Without one of these, only the stages that need it are skipped.
library(teem teem/nrrd.h libteem-dev teem)
library(assimp assimp/scene.h libassimp-dev assimp)
library(pugixml pugixml.hpp libpugixml-dev pugixml)
library(tbb tbb/parallel_for.h libtbb-dev tbb)
library(hwy hwy/highway.h libhwy-dev hwy)
library(SDL SDL2/SDL.h libsdl2-dev SDL2)

# The lessons need vectors whose length is known when compiling, which those of SVE and RVV are not.
if(TARGET library::hwy)
  target_compile_definitions(library::hwy INTERFACE
                             "HWY_DISABLED_TARGETS=(HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")
endif()

# Optimising CLI11 doubles its build time and gains nothing.
set_property(SOURCE common/stage/options.cpp PROPERTY COMPILE_OPTIONS -O0)
set_property(SOURCE common/io/file.cpp PROPERTY COMPILE_DEFINITIONS "COURSE_FOLDER=\"${PROJECT_SOURCE_DIR}\"")

# GCC vectorizes few loops at -O2 unless asked, and takes that setting from a precompiled header.
set_source_files_properties(common/fast/shade.cpp common/fast/bins.cpp PROPERTIES
                            COMPILE_OPTIONS -ftree-vectorize SKIP_PRECOMPILE_HEADERS ON)
