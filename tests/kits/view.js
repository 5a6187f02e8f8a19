// What the player sees. Each draw function is one layer, and takes the frame, scene, camera and hits.
'use strict';
const {getPixel, setPixel, fillRectangle, blend, sample} = require('./pictures.js');
const {moved, dot, fract} = require('./vectors.js');

const firstPixelFrom = edge => Math.ceil(edge - 0.5);
const fogAt = (scene, distance) => distance ** 2 / (distance ** 2 + scene.fog_reach ** 2);

// Calls visit(row, down) for each row of a wall that is this far away.
function forWallRows({height}, {focalLength}, distance, visit) {
  const top = firstPixelFrom(Math.max((height - focalLength / distance) / 2, 0));
  for (let row = top; row < height - top; ++row) {
    visit(row, 0.5 + (row + 0.5 - height / 2) * distance / focalLength);
  }
}

function dimmedColor(scene, hit) {
  const dimness = 1 - 1 / (1 + hit.distance * hit.distance / scene.dimming);
  return blend(scene.wall_color ?? scene.wall_colors[hit.tile], scene.dark_color, dimness);
}

const wallTexel = (scene, hit, down) => sample(scene.tiles[hit.tile], hit.along, down);

function foggedTexel(scene, hit, down) {
  const fog = fogAt(scene, hit.distance);
  const share = fog + (1 - fog) * scene.fog_extra * Math.abs(hit.normal.y);
  return blend(wallTexel(scene, hit, down), scene.fog_color, share);
}

const wallsIn = colorOf => (frame, scene, camera, hits) => hits.forEach((hit, column) =>
  forWallRows(scene, camera, hit.distance,
              (row, down) => setPixel(frame, scene.view_left + column, row, colorOf(scene, hit, down))));

function drawStripes(frame, scene, camera, hits) {
  hits.forEach((hit, column) => {
    const x = scene.view_left + column;
    fillRectangle(frame, {x, y: 0}, {x: x + 1, y: scene.height}, dimmedColor(scene, hit));
  });
}

function drawBackdrop(frame, {view_left, width, height, sky_color, ground_color}) {
  fillRectangle(frame, {x: view_left, y: 0}, {x: width, y: height / 2}, sky_color);
  fillRectangle(frame, {x: view_left, y: height / 2}, {x: width, y: height}, ground_color);
}

function drawSwatch(frame, scene) {
  const side = Math.floor(Math.min(scene.view_width, scene.height) * 3 / 8);
  for (let y = 0; y < side; ++y) {
    for (let x = 0; x < side; ++x) {
      const color = sample(scene.tiles[scene.swatch_tile], (x + 0.5) / side, (y + 0.5) / side);
      setPixel(frame, scene.width - side + x, y, color);
    }
  }
}

function drawFloor(frame, scene, camera, hits) {
  for (let row = 0; row < scene.height; ++row) {
    const tile = scene.tiles[row < scene.height / 2 ? scene.ceiling_tile : scene.floor_tile];
    const distance = 0.5 * camera.focalLength / Math.abs(row + 0.5 - scene.height / 2);
    hits.forEach(({ray}, column) => {
      const point = moved(scene.player, ray, distance);
      const texel = sample(tile, fract(point.x), fract(point.y));
      setPixel(frame, column, row, blend(texel, scene.fog_color, fogAt(scene, distance)));
    });
  }
}

function project(scene, camera, sprite) {
  const offset = moved(sprite, scene.player, -1);
  const distance = dot(offset, camera.forward);
  const size = camera.focalLength / distance;
  const left = scene.view_width / 2 + dot(offset, camera.right) * size - size / 2;
  return {distance, size, left, tile: sprite.tile};
}

function drawSprite(frame, scene, camera, hits, {distance, size, left, tile}) {
  const end = Math.min(firstPixelFrom(left + size), scene.view_width);
  for (let column = Math.max(firstPixelFrom(left), 0); column < end; ++column) {
    if (hits[column].distance < distance) continue;
    const along = (column + 0.5 - left) / size;
    forWallRows(scene, camera, distance, (row, down) => {
      const texel = sample(scene.spriteTiles[tile], along, down);
      const [alpha] = sample(scene.spriteAlphas[tile], along, down);
      const fogged = blend(texel, scene.fog_color, fogAt(scene, distance));
      setPixel(frame, column, row, blend(getPixel(frame, column, row), fogged, alpha / 255));
    });
  }
}

function drawSprites(frame, scene, camera, hits) {
  scene.sprites.map(sprite => project(scene, camera, sprite))
    .filter(({distance}) => distance >= scene.nearest_sprite)
    .sort((a, b) => b.distance - a.distance)
    .forEach(sprite => drawSprite(frame, scene, camera, hits, sprite));
}

module.exports = {drawStripes, drawBackdrop, drawSwatch, drawFloor, drawSprites,
                  drawDimmedWalls: wallsIn(dimmedColor), drawTexturedWalls: wallsIn(wallTexel),
                  drawFoggedWalls: wallsIn(foggedTexel)};
