// The ingredients of the raycaster's kits. They ask the course's own code for each value.
#include "castmarch/kit/contents.hpp"
#include "castmarch/page.hpp"
#include "io/image_file.hpp"
#include "raycast/floor.hpp"
#include "raycast/minimap.hpp"
#include "scenes/wall_colors.hpp"
#include "stage/choose_atlas.hpp"
#include "stage/load_level.hpp"

namespace {

// These stand in the middle of a taught function, where no other program can ask for them.
// .ci/check-kits draws the reference frames with these copies.
namespace copied {
constexpr float step = 0.05f;
constexpr float one_color_dimming = 60;
constexpr float many_colors_dimming = 150;
constexpr Color panel_wall_color = rgb(52, 168, 164);
constexpr Color dark_color = rgb(22, 25, 38);
constexpr Color sky_color = rgb(30, 33, 52);
constexpr Color ground_color = rgb(50, 55, 78);
constexpr Color wall_color = rgb(96, 232, 216);
constexpr int swatch_tile = 9;
constexpr float nearest_sprite = 0.2f;
}  // namespace copied

// A stage that is given no options draws its reference frame.
Level default_level() {
    return load_level(Stage{});
}

void add_map(Kit& kit) {
    const Map map = default_level().map;
    std::string& text = kit.files["map.txt"];
    for (int y = 0; y < map.height; ++y) {
        for (int x = 0; x < map.width; ++x) {
            const std::string number = std::to_string(map.tile_at({x, y}));
            text += (number.size() < 2 ? " " : "") + number + (x + 1 < map.width ? " " : "\n");
        }
    }
    kit.scene["map_width"] = json_number(map.width);
    kit.scene["map_height"] = json_number(map.height);
}

// The panel's numbers have no names, so we draw a panel of two floor cells and look at it.
void add_panel(Kit& kit) {
    const int side = 100;
    const Map map{2, 1, {no_wall, no_wall}};
    const vec2 even_cell(0.5f, 0.5f);
    const vec2 odd_cell(1.5f, 0.5f);
    MapPanel panel = draw_map(map, {}, side, side);
    const auto color_at = [&](vec2 point) {
        return json_color(panel.image.at(panel.pixel_at(point).x, panel.pixel_at(point).y));
    };
    kit.scene["panel_fill"] = json_number(panel.scale * map.width / side);
    kit.scene["panel_color"] = json_color(panel.image.at(0, 0));
    kit.scene["panel_even_color"] = color_at(even_cell);
    kit.scene["panel_odd_color"] = color_at(odd_cell);
    draw_ray(panel, even_cell, odd_cell - even_cell);
    kit.scene["panel_ray_color"] = color_at(even_cell);
    draw_player(panel, even_cell);
    kit.scene["panel_player_color"] = color_at(even_cell);
}

void add_panel_wall_color(Kit& kit) {
    kit.scene["panel_wall_color"] = json_color(copied::panel_wall_color);
}

void add_player(Kit& kit) {
    const Player player = default_level().player;
    kit.scene["player"] = json_object({{"x", json_number(player.position.x)},
                                       {"y", json_number(player.position.y)},
                                       {"heading", json_number(player.heading)}});
}

void add_step(Kit& kit) {
    kit.scene["step"] = json_number(copied::step);
}

void add_view(Kit& kit, int left) {
    kit.scene["view_left"] = json_number(left);
    kit.scene["view_width"] = json_number(kit.target.width - left);
    kit.scene["fov"] = json_number(Options().fov);
}

void add_half_view(Kit& kit) {
    add_view(kit, kit.target.width / 2);
}

void add_whole_view(Kit& kit) {
    add_view(kit, 0);
}

void add_backdrop(Kit& kit) {
    kit.scene["sky_color"] = json_color(copied::sky_color);
    kit.scene["ground_color"] = json_color(copied::ground_color);
}

void add_dimming(Kit& kit, float dimming) {
    kit.scene["dimming"] = json_number(dimming);
    kit.scene["dark_color"] = json_color(copied::dark_color);
}

void add_one_color_dimming(Kit& kit) {
    add_dimming(kit, copied::one_color_dimming);
    kit.scene["wall_color"] = json_color(copied::wall_color);
}

void add_many_colors_dimming(Kit& kit) {
    add_dimming(kit, copied::many_colors_dimming);
}

void add_wall_colors(Kit& kit) {
    std::vector<std::string> colors;
    for (const Color color : wall_colors()) colors.push_back(json_color(color));
    kit.scene["wall_colors"] = json_list(colors);
}

void add_atlas(Kit& kit) {
    kit.files["walls.ppm"] = encode_ppm(load_image(course_folder() / "textures/walls.png"));
    kit.scene["tile_side"] = json_number(choose_atlas(Stage{}).tile(0).width);
}

void add_swatch(Kit& kit) {
    kit.scene["swatch_tile"] = json_number(copied::swatch_tile);
}

void add_floor(Kit& kit) {
    kit.scene["floor_tile"] = json_number(floor_tile);
    kit.scene["ceiling_tile"] = json_number(ceiling_tile);
}

void add_fog(Kit& kit) {
    kit.scene["fog_color"] = json_color(fog_color);
    // fog_at(1) is 1 / (1 + reach * reach), and at no distance a wall has only its extra fog.
    kit.scene["fog_reach"] = json_number(std::sqrt(1 / fog_at(1) - 1));
    kit.scene["fog_extra"] = json_number(fog_on_wall(0, {0, 1}));
}

std::string alpha_as_pgm(const Image& image) {
    std::string bytes =
        "P5\n" + std::to_string(image.width) + " " + std::to_string(image.height) + "\n255\n";
    for (const Color texel : image.pixels) bytes += static_cast<char>(texel >> 24);
    return bytes;
}

void add_sprites(Kit& kit) {
    const Image picture = load_image(course_folder() / "textures/sprites.png");
    kit.files["sprites.ppm"] = encode_ppm(picture);
    kit.files["sprites-alpha.pgm"] = alpha_as_pgm(picture);
    std::vector<std::string> sprites;
    for (const Sprite& sprite : default_level().sprites) {
        sprites.push_back(json_object({{"x", json_number(sprite.position.x)},
                                       {"y", json_number(sprite.position.y)},
                                       {"tile", json_number(sprite.tile)}}));
    }
    kit.scene["sprites"] = json_list(sprites);
    kit.scene["sprite_side"] = json_number(load_sprite_atlas().tile(0).width);
    kit.scene["nearest_sprite"] = json_number(copied::nearest_sprite);
}

void add_doors(Kit& kit) {
    Level level = default_level();
    open_doors_near(level.doors, level.player.position);
    std::vector<std::string> doors;
    for (const auto& [cell, door] : level.doors) {
        doors.push_back(json_object({{"x", json_number(door.cell.x)},
                                     {"y", json_number(door.cell.y)},
                                     {"axis", json_string(door.axis == 0 ? "x" : "y")},
                                     {"gap", json_number(door.gap)}}));
    }
    kit.scene["doors"] = json_list(doors);
    kit.scene["door_tile"] = json_number(door_tile);
}

void clear_readouts(Kit& kit) {
    Image& target = kit.target;
    fill_rectangle(target, {target.width / 2, 0}, {target.width, target.height}, transparent);
}

// The course draws a corner map here only to tell us its size.
void clear_corner_map(Kit& kit) {
    const Level level = default_level();
    const Camera camera =
        make_camera(level.player, Options().fov, kit.target.width, kit.target.height);
    const Image map = minimap(level.map, wall_colors(), camera, std::vector<Hit>(camera.width));
    paste_in_corner(kit.target, Image(map.width, map.height, transparent));
}

}  // namespace

Ingredients raycaster_ingredients() {
    return {{"map", add_map},
            {"panel", add_panel},
            {"panel-wall-color", add_panel_wall_color},
            {"player", add_player},
            {"step", add_step},
            {"half-view", add_half_view},
            {"whole-view", add_whole_view},
            {"backdrop", add_backdrop},
            {"one-color-dimming", add_one_color_dimming},
            {"many-colors-dimming", add_many_colors_dimming},
            {"wall-colors", add_wall_colors},
            {"atlas", add_atlas},
            {"swatch", add_swatch},
            {"floor", add_floor},
            {"fog", add_fog},
            {"sprites", add_sprites},
            {"doors", add_doors},
            {"no-readouts", clear_readouts},
            {"no-corner-map", clear_corner_map}};
}
