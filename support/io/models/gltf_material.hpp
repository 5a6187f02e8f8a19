// What we draw of a glTF material: its base colour, and that colour's texture.
#pragma once

#include "io/models/gltf_document.hpp"
#include "io/models/source.hpp"

// Gives `look` its colours, uvs and texture.
void dress_gltf_part(SourceModel& model, const tinygltf::Model& gltf,
                     const tinygltf::Primitive& primitive, Part& look);
