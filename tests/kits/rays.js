// The two cameras, and the two ways to cast a ray.
'use strict';
const {radians, directionOf, moved, length, cellOf, fract} = require('./vectors.js');

function fanCamera({player, fov, view_width}) {
  const rayThrough = column => directionOf(player.heading + ((column + 0.5) / view_width - 0.5) * fov);
  return {focalLength: view_width / radians(fov), rayThrough};
}

function planeCamera({player, fov, view_width}) {
  const forward = directionOf(player.heading);
  const right = {x: -forward.y, y: forward.x};
  const focalLength = view_width / 2 / Math.tan(radians(fov / 2));
  const rayThrough = column => moved(forward, right, (column + 0.5 - view_width / 2) / focalLength);
  return {forward, right, focalLength, rayThrough};
}

const isFloor = (scene, cell) => scene.map[cell.y][cell.x] === -1;

function wallHit(scene, ray, distance, cell, normal) {
  const point = moved(scene.player, ray, distance);
  const along = fract(point.x * normal.y - point.y * normal.x);
  return {ray, distance, tile: scene.map[cell.y][cell.x], normal, along};
}

function castInSteps(scene, ray) {
  const stride = scene.step / length(ray);
  const cellAfter = steps => cellOf(moved(scene.player, ray, steps * stride));
  let steps = 1;
  while (isFloor(scene, cellAfter(steps))) ++steps;
  const wall = cellAfter(steps);
  const back = moved(cellAfter(steps - 1), wall, -1);
  const normal = isFloor(scene, {x: wall.x + back.x, y: wall.y}) ? {x: back.x, y: 0} : {x: 0, y: back.y};
  return wallHit(scene, ray, steps * stride, wall, normal);
}

const normalAgainst = (ray, axis) => ({x: 0, y: 0, [axis]: -Math.sign(ray[axis])});

function doorHit(scene, ray, cell) {
  const door = scene.doors?.find(({x, y}) => x === cell.x && y === cell.y);
  if (!door || ray[door.axis] === 0) return null;
  const other = door.axis === 'x' ? 'y' : 'x';
  const distance = (door[door.axis] + 0.5 - scene.player[door.axis]) / ray[door.axis];
  const across = scene.player[other] + ray[other] * distance - door[other];
  if (distance < 0 || across < door.gap || across > 1) return null;
  return {ray, distance, tile: scene.door_tile, normal: normalAgainst(ray, door.axis),
          along: across - door.gap};
}

function castThroughGrid(scene, ray) {
  const cell = cellOf(scene.player);
  const exit = axis =>
    ray[axis] === 0 ? Infinity : (cell[axis] + (ray[axis] > 0 ? 1 : 0) - scene.player[axis]) / ray[axis];
  for (;;) {
    const door = doorHit(scene, ray, cell);
    if (door) return door;
    const axis = exit('x') <= exit('y') ? 'x' : 'y';
    const distance = exit(axis);
    cell[axis] += Math.sign(ray[axis]);
    if (!isFloor(scene, cell)) return wallHit(scene, ray, distance, cell, normalAgainst(ray, axis));
  }
}

module.exports = {fanCamera, planeCamera, castInSteps, castThroughGrid};
