// The map from above, with rays and the player.
'use strict';
const {setPixel, fillRectangle} = require('./pictures.js');
const {moved, length, cellOf} = require('./vectors.js');

function layOut({width, height, map_width, map_height, panel_fill}) {
  const scale = panel_fill * Math.min(width / 2 / map_width, height / map_height);
  const offset = {x: (width / 2 - map_width * scale) / 2, y: (height - map_height * scale) / 2};
  return {scale, pixelAt: point => cellOf(moved(offset, point, scale))};
}

function drawCells(frame, scene, {pixelAt}) {
  fillRectangle(frame, {x: 0, y: 0}, {x: scene.width / 2, y: scene.height}, scene.panel_color);
  scene.map.forEach((row, y) => row.forEach((tile, x) => {
    const floor = (x + y) % 2 === 0 ? scene.panel_even_color : scene.panel_odd_color;
    const color = tile === -1 ? floor : scene.panel_wall_color ?? scene.wall_colors[tile];
    fillRectangle(frame, pixelAt({x, y}), pixelAt({x: x + 1, y: y + 1}), color);
  }));
}

function drawRay(frame, scene, {scale, pixelAt}, hit) {
  const reach = moved({x: 0, y: 0}, hit.ray, hit.distance);
  const dots = Math.floor(length(reach) * scale);
  for (let n = 0; n < dots; ++n) {
    const pixel = pixelAt(moved(scene.player, reach, n / dots));
    setPixel(frame, pixel.x, pixel.y, scene.panel_ray_color);
  }
}

function drawPlayer(frame, scene, {scale, pixelAt}) {
  const centre = pixelAt(scene.player);
  const radius = Math.floor(scale / 5);
  const corner = times => moved(centre, {x: 1, y: 1}, times);
  fillRectangle(frame, corner(-radius), corner(radius), scene.panel_player_color);
}

function drawPanel(frame, scene, hits = []) {
  const layout = layOut(scene);
  drawCells(frame, scene, layout);
  for (const hit of hits) drawRay(frame, scene, layout, hit);
  if (scene.player) drawPlayer(frame, scene, layout);
}

module.exports = {drawPanel};
