#include "scenes/throne_room.hpp"

#include <optional>

#include "overlay/wires.hpp"
#include "scenes/noise.hpp"

namespace {

Node room(Workshop& shop) {
    std::vector<Mesh> banners;
    std::vector<Mesh> windows;
    for (const float x : {-6.0f, 4.0f}) banners.push_back(box({x, 4, -6.1f}, {x + 2, 6, -5.98f}));
    for (const float x : {-2.0f, 0.0f}) windows.push_back(box({x, 4, -6.1f}, {x + 2, 6, -5.98f}));
    for (const float z : {-4.0f, 0.0f, 4.0f}) {
        windows.push_back(box({7.98f, 2, z}, {8.1f, 4, z + 2}));
    }
    return {"room",
            mat4(1),
            {shop.add("paving", {box({-9, -1, -7}, {9, 0, 16})}),
             shop.add("sandstone", {box({-9, 0, -7}, {9, 10, -6}), box({-9, 0, -6}, {-8, 10, 16}),
                                    box({8, 0, -6}, {9, 10, 16})}),
             shop.add("banner", banners), shop.add("window", windows),
             shop.add("velvet", {box({-1.2f, 0, 1}, {1.2f, 0.03f, 16})})}};
}

Node throne(Workshop& shop) {
    std::vector<Mesh> frame = {
        box({-0.8f, 0, -0.7f}, {0.8f, 0.6f, 0.7f}), box({-0.8f, 0.6f, -0.7f}, {0.8f, 2.3f, -0.5f}),
        transformed(turned({{0, 2.3f}, {0.45f, 2.3f}, {0, 3}}, 4), placed({0, 0, -0.6f}))};
    for (const float x : {-0.85f, 0.85f}) {
        frame.push_back(box({x - 0.13f, 0, -0.72f}, {x + 0.13f, 1.15f, 0.75f}));
        frame.push_back(
            transformed(turned({{0, 1}, {0.13f, 1}, {0.13f, 2.4f}, {0.22f, 2.55f}, {0, 2.8f}}, 6),
                        placed({x, 0, -0.6f})));
    }
    return {"throne",
            mat4(1),
            {shop.add("gold", frame),
             shop.add("velvet", {box({-0.7f, 0.6f, -0.5f}, {0.7f, 0.78f, 0.66f}),
                                 box({-0.55f, 0.78f, -0.5f}, {0.55f, 2.1f, -0.4f})})},
            {{"column",
              mat4(1),
              {shop.add("iron", {turned({{0, -2}, {0.4f, -2}, {0.4f, 0}, {0, 0}}, 8)})}}}};
}

std::optional<vec3> place_of(const Node& node, const std::string& name,
                             const mat4& parent = mat4(1)) {
    if (node.name == name) return parent * node.transform * vec4(0, 0.6f, 0, 1);
    for (const Node& child : node.children) {
        if (const auto found = place_of(child, name, parent * node.transform)) return found;
    }
    return std::nullopt;
}

}  // namespace

ThroneRoom::ThroneRoom(unsigned seed) {
    Node furniture{"furniture"};
    const int pillar =
        add("blue stone",
            {turned({{0, 0}, {0.8f, 0}, {0.8f, 0.5f}, {0.5f, 0.7f}, {0.5f, 10}, {0, 10}}, 8)});
    const int crate = add("crate", {box(vec3(0), vec3(2))});
    for (int i = 0; i < 4; ++i) {
        furniture.children.push_back(
            {"pillar", placed({i % 2 == 0 ? -6.6f : 6.2f, 0, i < 2 ? -3.4f : 2.4f}), {pillar}});
        furniture.children.push_back({"crate",
                                      placed({3.4f + i % 2 * 1.5f, 0, i < 2 ? -1.5f : 4.6f},
                                             30 * random_at({i, 0, 0}, seed), 0.55f - i * 0.05f),
                                      {crate}});
    }
    const Node lever{
        "lever",
        placed({0, 0.6f, 0}) * movement({"", 1, vec3(0), 2, 35, {}}, 1),
        {add("iron", {box({-0.05f, 0, -0.05f}, {0.05f, 1.3f, 0.05f})}),
         add("velvet", {turned({{0, 1.2f}, {0.18f, 1.32f}, {0.18f, 1.5f}, {0, 1.6f}}, 8)})}};
    furniture.children.push_back({"pedestal",
                                  placed({-4.2f, 0, 4}),
                                  {add("brick", {box({-0.6f, 0, -0.4f}, {0.6f, 0.7f, 0.4f})})},
                                  {lever}});
    Node seat = throne(*this);
    seat.transform = placed({0, 0, -0.3f});
    furniture.children.push_back(
        {"platform",
         placed({0, 0.25f, -1.6f}),
         {add("moss", {turned({{0, -2}, {2.5f, -2}, {2.5f, 0}, {0, 0}}, 12)})},
         {seat}});
    scene.root = {"hall", mat4(1), {}, {room(*this), furniture}};
    actions = {{"lever", 1, vec3(0), 2, -70, {1}},
               {"platform", 2, {0, 1.2f, 0}, 1, 0, {2}},
               {"throne", 2, {0, 1.3f, 0}, 1, 360, {0}}};
}

void draw_links(Image& image, const Viewpoint& view, const Node& root,
                const std::vector<Action>& actions, const std::vector<float>& starts, float time) {
    const Wires wires{image, view};
    const auto place = [&](int action) {
        return place_of(root, actions[action].node).value() +
               (action == 1 ? vec3(-1.2f, -1.1f, 2.2f) : vec3(0));
    };
    for (int i = 0; i < std::ssize(actions); ++i) {
        for (const int next : actions[i].next) {
            const bool fired = time >= starts[next] && starts[next] > starts[i];
            const vec3 way = normalize(place(next) - place(i)) * 0.3f;
            const vec3 tip = place(next) - way;
            const vec3 barb = 0.5f * cross(way, normalize(view.eye - tip));
            for (const vec3 from : {place(i), tip - way + barb, tip - way - barb}) {
                wires.line(from, tip, fired ? ink::gold : ink::mist, 2.6f);
            }
        }
    }
    for (int i = 0; i < std::ssize(actions); ++i) {
        wires.label(place(i), actions[i].node, time > starts[i] ? ink::gold : ink::mist);
    }
}
