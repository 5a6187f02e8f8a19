// What a camera in the street sees and picks, and from above, what it never had to draw.
#include "overlay/halves.hpp"
#include "overlay/wires.hpp"
#include "raster/model_shading.hpp"
#include "scenes/sky.hpp"
#include "scenes/town.hpp"
#include "stage/choose_viewpoint.hpp"
#include "stage/export.hpp"
#include "world/culling.hpp"
#include "world/picking.hpp"

// Red spheres were rejected, with all that is in them. White ones had to be opened.
void draw_spheres(const Wires& wires, const Bounds& bounds, const Frustum& frustum) {
    const bool seen = may_be_seen(frustum, bounds.sphere);
    if (bounds.sphere.radius < 30 && (!seen || !bounds.children.empty())) {
        wires.outline(bounds.sphere.centre, bounds.sphere.radius, seen ? ink::paper : ink::coral,
                      2);
    }
    for (const Bounds& child : bounds.children) {
        if (seen) draw_spheres(wires, child, frustum);
    }
}

void run(const Stage& stage) {
    const Scene scene = Town(stage.options.seed).scene;
    const Bounds root = find_bounds(scene.parts, scene.root);
    const Viewpoint street = choose_viewpoint(stage, {{9, 6, 22}, {6, 3, -8}, 44});
    const Viewpoint above = {{30, 125, 85}, {0, 0, 3}, 42};
    const ivec2 size = half_frame(stage);

    const Frustum frustum = frustum_of(world_to_clip(street, size));
    std::vector<const Bounds*> visible;
    find_visible(root, frustum, visible);
    const Model model = batched_parts(scene.parts, visible);
    const Pick picked = pick(scene.parts, root, ray_through_pixel(street, size, vec2(size) / 2.0f));

    const auto draw = [&](Image& image, const Viewpoint& view) {
        draw_day_sky(image);
        Canvas canvas{image, view};
        draw_model(canvas, model, Faces::front, Light{});
        const Wires wires{image, view};
        if (picked.bounds) {
            wires.sphere(picked.bounds->sphere.centre, picked.bounds->sphere.radius, ink::gold,
                         2.5f);
        }
        return wires;
    };
    const auto draw_overview = [&](Image& image) {
        const Wires wires = draw(image, above);
        draw_spheres(wires, root, frustum);
        for (const int x : {0, size.x}) {
            wires.line(
                street.eye,
                street.eye + ray_through_pixel(street, size, {x, size.y / 2}).direction * 150.0f,
                ink::night, 3);
        }
        wires.label(street.eye, "camera", ink::gold);
    };
    stage.still([&](Image& frame) {
        draw_halves(frame,
                    {"picked: " + (picked.bounds ? picked.bounds->node->name : "nothing"),
                     [&](Image& image) { draw(image, street); }},
                    {"red spheres are culled", draw_overview});
    });
    stage.report("visible_nodes", visible.size());
    export_if_asked(stage, scene);
}

int main(int argc, char** argv) {
    return run_stage(argc, argv, {Option::camera, Option::seed, Option::exporting}, run);
}
