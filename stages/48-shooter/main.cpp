// A small, whole game: clear each level of its monsters.
#include "fast/ray_frame.hpp"
#include "game.hpp"
#include "overlay/shooter_hud.hpp"
#include "stage/choose_atlas.hpp"
#include "stage/play.hpp"
#include "stage/shooter_levels.hpp"

struct Shooter {
    const Stage& stage;
    RayArt art{choose_atlas(stage), load_sprite_atlas()};
    std::vector<Level> levels = load_levels(stage);
    std::size_t number = 0;
    Game game = new_game(levels[0]);
    int wins = 0;

    explicit Shooter(const Stage& of) : stage(of) {}

    After tick(const Input& input) {
        if (input.hits(Key::r)) {
            if (game.is_won()) number = (number + 1) % levels.size();
            game = new_game(levels[number]);
            return After::changed;
        }
        if (game.is_over()) return After::still;
        const bool was_busy =
            game.reload + game.hurt > 0 || std::ranges::any_of(game.enemies, &Enemy::awake) ||
            std::ranges::any_of(game.level.doors,
                                [](const auto& door) { return glm::fract(door.second.gap) > 0; });
        advance(game, input);
        wins += game.is_won();
        return was_busy || !input.is_idle() ? After::changed : After::still;
    }

    void draw(Image& frame) const {
        const Level& level = game.level;
        std::vector<Sprite> sprites = level.sprites;
        for (const Enemy& enemy : game.enemies) sprites.push_back(enemy.sprite);
        const Camera camera =
            make_camera(level.player, stage.options.fov, frame.width, frame.height);
        draw_ray_frame(frame, camera, level.map, level.doors, sprites, art);
        draw_hud(frame, game.health, game.enemies.size(), game.reload / 22.0f, game.hurt / 20.0f);
        if (game.is_over()) {
            draw_banner(frame, game.is_won() ? "You win. R: next level" : "You died. R: try again");
        }
    }

    void finish() const {
        stage.report("levels_won", wins);
        stage.report("health", game.health);
    }
};

void run(const Stage& stage) {
    play(stage, std::make_shared<Shooter>(stage));
}

int main(int argc, char** argv) {
    return run_stage(
        argc, argv,
        {Option::map, Option::pose, Option::fov, Option::textures, Option::frames, Option::threads,
         Option::window},
        run, "WASD, arrows: walk   drag: look   space, click: shoot   E: open door   R: restart");
}
