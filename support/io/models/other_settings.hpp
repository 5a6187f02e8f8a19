// What Assimp leaves to its caller: a file's unit, its up axis, and why it cannot be read.
#pragma once

#include <assimp/scene.h>
#include <minizip/unzip.h>

#include "io/models/source.hpp"

void read_settings(const aiScene& scene, SourceModel& model);

// `cause` is Assimp's own.
[[noreturn]] void refuse_unread(const fs::path& file, const std::string& cause);
