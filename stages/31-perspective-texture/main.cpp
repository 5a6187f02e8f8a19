// Textured triangles, the wrong way and the right way.
#include "overlay/halves.hpp"
#include "raster/canvas.hpp"
#include "raster/perspective.hpp"
#include "scenes/sky.hpp"
#include "scenes/yard.hpp"
#include "stage/choose_atlas.hpp"
#include "stage/choose_viewpoint.hpp"

// The mistake: the smooth-shading stage's weights, which change evenly across the screen.
vec3 affine_weights(const ScreenTriangle& piece, vec3 screen_weights) {
    return piece.to_whole_weights * screen_weights;
}

void run(const Stage& stage) {
    const TexturedMesh scene = yard();
    const Atlas atlas = choose_atlas(stage);
    const Viewpoint view = choose_viewpoint(stage, yard_view);

    const auto draw_with = [&](Image& image, auto find_weights) {
        draw_dusk_sky(image);
        Canvas canvas{image, view};
        draw_mesh(canvas, scene.mesh, Faces::front,
                  [&](const ScreenTriangle& piece, vec3 screen_weights) {
                      const vec3 weights = find_weights(piece, screen_weights);
                      const vec2 uv =
                          interpolate(scene.uvs, scene.mesh.triangles[piece.number], weights);
                      return sample_repeating(atlas.tile(scene.tiles[piece.number]), uv);
                  });
    };
    stage.still([&](Image& frame) {
        draw_halves(frame, {"affine", [&](Image& image) { draw_with(image, affine_weights); }},
                    {"perspective-correct", [&](Image& image) { draw_with(image, true_weights); }});
    });
    stage.report("triangles", scene.mesh.triangles.size());
}

int main(int argc, char** argv) {
    return run_stage(argc, argv, {Option::camera, Option::textures}, run);
}
