// The rules. Nothing here knows about pixels, windows or real time.
#pragma once

#include "chase.hpp"
#include "scenes/level.hpp"
#include "window/steering.hpp"

enum Picture { barrel, lamp, monster, ghost };

struct Enemy {
    Sprite sprite;
    int health;
    bool awake = false;
    int rest = 0;  // ticks until it acts again
};

struct Game {
    Level level;  // its sprites are the things that stand still
    std::vector<Enemy> enemies = {};
    int health = 100;
    int reload = 0;  // ticks until the next shot
    int hurt = 0;    // ticks until the red flash of a wound has faded

    bool is_over() const { return health <= 0 || enemies.empty(); }
    bool is_won() const { return health > 0 && enemies.empty(); }
};

inline bool can_see(const Level& level, vec2 from, vec2 to) {
    return from == to || cast_ray(level.map, level.doors, from, to - from).distance >= 1;
}

// A map that has no enemies gets some, on cells that the player can walk to.
inline Game new_game(const Level& level) {
    Game game{level};
    const auto is_enemy = [](const Sprite& sprite) { return sprite.tile >= monster; };
    std::erase_if(game.level.sprites, is_enemy);
    for (const Sprite& sprite : level.sprites) {
        if (is_enemy(sprite)) game.enemies.push_back({sprite, sprite.tile == monster ? 3 : 2});
    }
    if (!game.enemies.empty()) return game;
    const Trail nearby = lay_trail(level.map, {}, cell_of(level.player.position), 300);
    for (std::size_t count = 0; const auto& [cell, next] : nearby) {
        const vec2 place(cell.first + 0.5f, cell.second + 0.5f);
        if (count++ % (nearby.size() / 10 + 1) == 0 && distance(place, level.player.position) > 2) {
            game.enemies.push_back({{place, count % 4 == 1 ? ghost : monster}, 2});
        }
    }
    return game;
}

// How far ahead a shot would strike something at this place, or infinity for a miss.
inline float shot_distance(const Level& level, vec2 place) {
    const vec2 offset = place - level.player.position;
    const float ahead = dot(offset, direction_of(level.player.heading));
    const bool in_line =
        ahead > 0 && std::abs(dot(offset, direction_of(level.player.heading + 90))) < 0.35f;
    return in_line && can_see(level, level.player.position, place) ? ahead : INFINITY;
}

inline void wound_player(Game& game, int damage) {
    game.health -= damage;
    game.hurt = 20;
}

// The nearest enemy in line is wounded. If a barrel is nearer, it blows up everything around it.
inline void shoot(Game& game) {
    game.reload = 22;
    std::vector<Sprite>& things = game.level.sprites;
    const auto to_enemy = [&](const Enemy& enemy) {
        return shot_distance(game.level, enemy.sprite.position);
    };
    const auto to_barrel = [&](const Sprite& thing) {
        return thing.tile == barrel ? shot_distance(game.level, thing.position) : INFINITY;
    };
    Enemy& target = *std::ranges::min_element(game.enemies, {}, to_enemy);
    const auto keg = std::ranges::min_element(things, {}, to_barrel);
    if (keg != things.end() && to_barrel(*keg) < to_enemy(target)) {
        const auto is_caught = [&](vec2 place, float reach) {
            return distance(place, keg->position) < reach &&
                   can_see(game.level, keg->position, place);
        };
        for (Enemy& enemy : game.enemies) {
            enemy.health -= is_caught(enemy.sprite.position, 2.5f) ? 3 : 0;
        }
        if (is_caught(game.level.player.position, 1.5f)) wound_player(game, 25);
        things.erase(keg);
    } else if (to_enemy(target) < INFINITY) {
        target = {target.sprite, target.health - 1, true, 14};
        target.sprite.position = slide(game.level.map, game.level.doors, target.sprite.position,
                                       direction_of(game.level.player.heading) * 0.3f);
    }
    std::erase_if(game.enemies, [](const Enemy& enemy) { return enemy.health <= 0; });
}

// An enemy wakes when it sees the player, follows the trail, and strikes when it is close.
inline void move_enemies(Game& game) {
    const Level& level = game.level;
    const vec2 goal = level.player.position;
    const Trail trail = lay_trail(level.map, level.doors, cell_of(goal), 400);
    for (Enemy& enemy : game.enemies) {
        vec2& position = enemy.sprite.position;
        const bool sees = distance(position, goal) < 10 && can_see(level, position, goal);
        enemy.awake |= sees;
        if (!enemy.awake) continue;
        if (enemy.rest > 0) {
            --enemy.rest;
            continue;
        }
        const vec2 way = next_stop(trail, position, goal) - position;
        if (sees && distance(position, goal) < 1) {
            wound_player(game, 12);
            enemy.rest = 45;
        } else if (way != vec2(0)) {
            position =
                slide(level.map, level.doors, position,
                      normalize(way) * ((enemy.sprite.tile == ghost ? 2.2f : 1.4f) * tick_seconds));
        }
    }
}

inline void advance(Game& game, const Input& input) {
    Player& player = game.level.player;
    player.heading += turning(input).x;
    player.position = slide(game.level.map, game.level.doors, player.position,
                            walking(input, player.heading) * (3 * tick_seconds));
    for (auto& [cell, door] : game.level.doors) {
        const bool pushed =
            input.holds(Key::e) && distance(player.position, vec2(door.cell) + 0.5f) < 2.2f;
        if (pushed || door.gap > 0) door.gap = std::min(door.gap + 1.6f * tick_seconds, 1.0f);
    }
    game.reload = std::max(game.reload - 1, 0);
    game.hurt = std::max(game.hurt - 1, 0);
    if (game.reload == 0 && (input.holds(Key::space) || input.holds(Key::click))) shoot(game);
    move_enemies(game);
}
