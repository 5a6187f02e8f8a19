// What a ray found. Casting fills this in and draws nothing.
#pragma once

struct Hit {
    float distance;  // the ray ends at origin + direction * distance
    int tile;        // of the wall, or no_wall if the ray left the map
};
