# `cmake --install` and `cpack`. The programs find these folders from their own place, so the whole
# may be moved; see course_folder() and program_of(). cmake/stages.cmake installs the stages.
install(TARGETS castmarch DESTINATION bin)

# Lessons, diffs and exercises are all made from the sources.
install(DIRECTORY cmake common docs kit-pages maps models replays stages support textures DESTINATION share/castmarch)
install(DIRECTORY tools/castmarch/page tools/castmarch/harness DESTINATION share/castmarch/tools/castmarch)
install(FILES README.md CHANGELOG.md LICENSE .gitattributes .gitignore DESTINATION share/castmarch)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The castmarch project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "course in software rendering, in small C++ programs")
set(CPACK_PACKAGE_DESCRIPTION "Renders each stage, compares frames, and sets and checks exercises.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

# What it takes to build an exercise.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "bubblewrap, cmake, g++, make, git")
get_property(names GLOBAL PROPERTY castmarch_libraries)
foreach(name IN LISTS names)
  get_property(package GLOBAL PROPERTY package_of_${name})
  string(APPEND CPACK_DEBIAN_PACKAGE_RECOMMENDS ", ${package}")
endforeach()
include(CPack)
