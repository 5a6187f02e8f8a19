# Finds the course's libraries. Each one that is installed, and new enough, becomes the target
# library::NAME.
find_package(Threads REQUIRED)

# library(NAME HEADER DEBIAN_PACKAGE [FILES to link...] [FOLDER of the header...] [HAS regex [OR_IN header]])
# A source needs the library if it includes a <header> that starts with NAME. A file to link may have
# several names, with | between them. The library is too old if no line of its header matches HAS.
function(library name header package)
  cmake_parse_arguments(PARSE_ARGV 3 the "" "HAS;OR_IN" "FILES;FOLDER")
  set_property(GLOBAL APPEND PROPERTY castmarch_libraries ${name})
  set_property(GLOBAL PROPERTY package_of_${name} ${package})
  set_property(GLOBAL PROPERTY wanted_for_${name} ${package})
  find_path(${name}_INCLUDE ${header} HINTS ${PROJECT_BINARY_DIR} ENV CASTMARCH_BUILD
            PATH_SUFFIXES ${name} ${the_FOLDER})
  set(files "")
  foreach(names IN LISTS the_FILES)
    string(REPLACE "|" ";" names ${names})
    list(GET names 0 file)
    find_library(${file}_LIBRARY NAMES ${names})
    list(APPEND files ${${file}_LIBRARY})
  endforeach()
  if(NOT EXISTS "${${name}_INCLUDE}/${header}" OR files MATCHES NOTFOUND)
    return()
  endif()
  file(READ ${${name}_INCLUDE}/${header} text)
  if(the_OR_IN AND EXISTS ${${name}_INCLUDE}/${the_OR_IN})
    file(READ ${${name}_INCLUDE}/${the_OR_IN} more)
    string(APPEND text "${more}")
  endif()
  if(the_HAS AND NOT text MATCHES "${the_HAS}")
    set_property(GLOBAL PROPERTY wanted_for_${name} "a newer ${package}")
    return()
  endif()
  add_library(library::${name} INTERFACE IMPORTED GLOBAL)
  target_include_directories(library::${name} INTERFACE ${${name}_INCLUDE})
  target_link_libraries(library::${name} INTERFACE ${files})
endfunction()

library(glm glm/glm.hpp libglm-dev)
library(stb stb_image.h libstb-dev)
library(zlib zlib.h zlib1g-dev FILES z)
library(CLI CLI/CLI.hpp libcli11-dev)

# Without one of these, its file format is refused.
library(teem teem/nrrd.h libteem-dev FILES teem HAS keepNrrdDataFileOpen)
library(nifti nifti2_io.h libnifti2-dev FILES nifti2 HAS nifti_dmat44)
library(gdcm gdcmImageReader.h libgdcm-dev FILES gdcmMSFF gdcmDSED gdcmCommon
        FOLDER gdcm-3.0 gdcm-3.2 HAS "Read\\(\\) override")
library(assimp assimp/material.h libassimp-dev FILES assimp HAS AI_MATKEY_BASE_COLOR)
library(minizip minizip/unzip.h libminizip-dev FILES minizip HAS unzLocateFile)
library(pugixml pugixml.hpp libpugixml-dev FILES pugixml HAS "define PUGIXML_VERSION 1[1-9][0-9]")

# Without one of these, the stages that need it are skipped.
library(tiny_obj tiny_obj_loader.h libtinyobjloader-dev HAS ParseFromString)
library(tiny_gltf tiny_gltf.h libtinygltf-dev HAS WriteGltfSceneToStream)
library(tbb tbb/info.h libtbb-dev FILES tbb|tbb12 HAS "oneapi|default_concurrency")
library(hwy hwy/highway.h libhwy-dev FILES hwy HAS "define HWY_MAJOR [1-9]" OR_IN hwy/base.h)
library(SDL SDL2/SDL_hints.h libsdl2-dev FILES SDL2 HAS SDL_HINT_FRAMEBUFFER_ACCELERATION)

# Debian has tinygltf compiled. Where there is only its header, io/tinygltf.cpp compiles it.
find_library(tinygltf_LIBRARY tinygltf)
if(TARGET library::tiny_gltf AND tinygltf_LIBRARY)
  target_link_libraries(library::tiny_gltf INTERFACE ${tinygltf_LIBRARY})
  target_compile_definitions(library::tiny_gltf INTERFACE TINYGLTF_IS_COMPILED)
endif()

# The lessons need vectors whose length is known when compiling, which those of SVE and RVV are not.
if(TARGET library::hwy)
  target_compile_definitions(library::hwy INTERFACE
                             "HWY_DISABLED_TARGETS=(HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")
endif()

# Optimising CLI11 doubles its build time and gains nothing.
set_source_files_properties(support/host/command_line.cpp PROPERTIES COMPILE_OPTIONS -O0 SKIP_PRECOMPILE_HEADERS ON)
set_property(SOURCE support/io/file.cpp PROPERTY COMPILE_DEFINITIONS "COURSE_FOLDER=\"${PROJECT_SOURCE_DIR}\"")

# GCC vectorizes few loops at -O2 unless asked, and takes that setting from a precompiled header.
set_source_files_properties(common/fast/shade.cpp common/fast/bins.cpp PROPERTIES
                            COMPILE_OPTIONS -ftree-vectorize SKIP_PRECOMPILE_HEADERS ON)
