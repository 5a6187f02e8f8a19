#include "scenes/town.hpp"

#include "scenes/noise.hpp"

namespace {

constexpr float block_side = 18;

// Its front is at z = 0, facing +z, and it is centred on x = 0.
Node house(Workshop& shop, const std::string& walls, const std::string& roof, float width,
           float height) {
    std::vector<Mesh> windows;
    for (int x = 1; x < width; x += 2) {
        for (int y = 1; y < height; y += 2) {
            if (x > 1 || y > 1) {
                windows.push_back(box({x - 0.35f, y - 0.2f, -4.06f}, {x + 0.35f, y + 0.6f, 0.06f}));
            }
        }
    }
    windows.push_back(box({-0.06f, height - 1.2f, -2.35f}, {width + 0.06f, height - 0.4f, -1.65f}));
    return {
        "house",
        placed({-width / 2, 0, 0}),
        {shop.add(walls, {box({0, 0, -4}, {width, height, 0}),
                          gable({0, height, -4}, {width, height + 2.2f, 0})}),
         shop.add(roof,
                  {gable({0.02f, height - 0.1f, -4.4f}, {width - 0.02f, height + 2.6f, 0.4f})}),
         shop.add("brick",
                  {box({width - 1.4f, height, -2.9f}, {width - 0.7f, height + 3.1f, -2.2f})}),
         shop.add("door", {box({0.5f, 0, 0}, {1.5f, 1.6f, 0.08f})}), shop.add("glass", windows)}};
}

Node tower(Workshop& shop) {
    return {"tower",
            placed({-3, 0, -3}),
            {shop.add("sandstone",
                      {box({-2, 0, -2}, {2, 12, 2}), box({-2.4f, 12, -2.4f}, {2.4f, 12.6f, 2.4f})}),
             shop.add("slates", {transformed(turned({{0, 12.6f}, {3.1f, 12.6f}, {0, 18.5f}}, 4),
                                             placed(vec3(0), 45))}),
             shop.add("glass", {box({-0.5f, 9, -2.06f}, {0.5f, 11, 2.06f}),
                                box({-2.06f, 9, -0.5f}, {2.06f, 11, 0.5f})})}};
}

Node fountain(Workshop& shop) {
    return {
        "fountain",
        placed({3.5f, 0, 3.5f}),
        {shop.add(
             "sandstone",
             {turned(
                 {{0, 0}, {2.2f, 0}, {2.2f, 0.6f}, {0.3f, 0.6f}, {0.3f, 1.6f}, {0.9f, 2}, {0, 2}},
                 10)}),
         shop.add("water", {turned({{0, 0.5f}, {1.9f, 0.5f}, {1.9f, 0.64f}, {0, 0.64f}}, 10)})}};
}

std::vector<int> tree(Workshop& shop) {
    return {
        shop.add("wood", {turned({{0, 0}, {0.22f, 0}, {0, 3}}, 4)}),
        shop.add("leaves", {turned({{0, 1}, {1.4f, 1}, {0.6f, 2.7f}, {1, 2.7f}, {0, 5.2f}}, 6)})};
}

Node land(Workshop& shop, unsigned seed) {
    std::vector<Mesh> streets = {box({-9, -1, -9}, {9, 0.04f, 9})};
    for (const float line : {-27.0f, -9.0f, 9.0f, 27.0f}) {
        streets.push_back(box({line - 2, -1, -34}, {line + 2, 0.02f, 60}));
        streets.push_back(box({-34, -1, line - 2}, {34, 0.03f, line + 2}));
    }
    std::vector<Mesh> hills;
    for (int i = 0; i < 40; ++i) {
        const vec2 place = direction_of(i * 9.0f) * (200 + 30 * random_at({i, 0, 0}, seed));
        hills.push_back(transformed(
            turned({{0, 0}, {42, 0}, {14, 12}, {0, 17}}, 5),
            placed({place.x, -1, place.y}, i * 31.0f, 1 + 0.5f * random_at({i, 1, 0}, seed))));
    }
    return {"land",
            mat4(1),
            {shop.add("grass", {box({-300, -2, -300}, {300, 0, 300})}), shop.add("paving", streets),
             shop.add("hills", hills)}};
}

Node grove(const std::vector<int>& parts, ivec2 corner, int side) {
    if (side == 1) return {"tree", placed({corner.x * 3, 0, corner.y * 3}), parts};
    Node node{"grove"};
    for (const ivec2 quarter : {ivec2(0, 0), {1, 0}, {0, 1}, {1, 1}}) {
        node.children.push_back(grove(parts, corner + quarter * (side / 2), side / 2));
    }
    return node;
}

// Removes the last trees, and the groves that leaves empty, until `count` nodes remain.
void thin(Node& node, int& count) {
    --count;
    for (std::size_t i = 0; i < node.children.size(); ++i) {
        if (count <= 0) node.children.resize(i);
        if (count > 0) thin(node.children[i], count);
    }
}

}  // namespace

Town::Town(unsigned seed, bool with_trees) {
    const std::vector<Node> houses = {
        house(*this, "timber", "tiles", 6, 4), house(*this, "timber", "slates", 4, 4),
        house(*this, "sandstone", "tiles", 6, 2), house(*this, "brick", "slates", 6, 4),
        house(*this, "timber", "tiles", 4, 2)};
    const std::vector<int> tree_parts = with_trees ? tree(*this) : std::vector<int>();
    const std::vector<int> lamp_parts = {
        add("iron", {box({-0.07f, 0, -0.07f}, {0.07f, 2.4f, 0.07f}),
                     turned({{0, 2.85f}, {0.36f, 2.85f}, {0, 3.15f}}, 4)}),
        add("glass", {turned({{0, 2.4f}, {0.18f, 2.4f}, {0.28f, 2.85f}, {0, 2.85f}}, 4)})};
    Node town{"town"};
    for (int i = 0; i < 25; ++i) {
        const ivec2 place(i % 5 - 2, i / 5 - 2);
        const bool outskirts = std::max(std::abs(place.x), std::abs(place.y)) == 2;
        Node block{"block", placed(vec3(place.x, 0, place.y) * block_side)};
        for (int side = 0; side < 4; ++side) {
            const mat4 facing = placed(vec3(0), side * 90.0f);
            const auto put = [&](Node node, vec3 at, float scale = 1) {
                node.transform = facing * placed(at, 0, scale) * node.transform;
                block.children.push_back(node);
                return vec3(block.transform * node.transform[3]);
            };
            const float chance = random_at({place, side}, seed);
            if (!outskirts) {
                lamps.push_back(put({"lamp", mat4(1), lamp_parts}, {6.9f, 0, 7.1f}) +
                                vec3(0, 2.6f, 0));
            }
            if (place == ivec2(0)) continue;
            if (!outskirts || (chance > 0.2f && place.x + place.y < 1)) {
                put(houses[static_cast<int>(chance * 40 + 40) % 5], {-2.6f, 0, 6.4f});
            }
            if (outskirts || chance > 0) {
                trees.push_back(put({"tree", mat4(1), tree_parts},
                                    {outskirts ? 3.5f + chance : 1.5f, 0, 4.6f + chance},
                                    1 + 0.25f * chance));
            }
        }
        if (place == ivec2(0)) {
            block.children.insert(block.children.end(), {tower(*this), fountain(*this)});
        }
        town.children.push_back(block);
    }
    scene.root = {"world", mat4(1), {}, {land(*this, seed), town}};
}

Scene forest(int nodes) {
    Workshop shop;
    int side = 1;
    while (side * side * 4 / 3 < nodes) side *= 2;
    shop.scene.root = grove(tree(shop), {0, 0}, side);
    thin(shop.scene.root, nodes);
    return shop.scene;
}
