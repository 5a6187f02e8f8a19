// A scene: a stock of parts, and a tree of nodes that says where each is used.
#pragma once

#include <string>

#include "geometry/model.hpp"

struct Node {
    std::string name;
    mat4 transform = mat4(1);  // into its parent's space, so moving a node moves its children too
    std::vector<int> parts = {};
    std::vector<Node> children = {};
};

struct Scene {
    Model parts;
    Node root;
};
