// node render.js KIT OUT.ppm: draws a kit's frame in doubles, as the kit's page describes it.
// It reads the kit's own files, but never target.png.
'use strict';
const fs = require('fs');
const path = require('path');
const {newPicture, writePicture, setPixel, readTiles, averageColor} = require('./pictures.js');
const {directionOf} = require('./vectors.js');
const {fanCamera, planeCamera, castInSteps, castThroughGrid} = require('./rays.js');
const {drawPanel} = require('./panel.js');
const view = require('./view.js');

// The values of scene.json, and with them what the kit's other files hold.
function readScene(kit) {
  const file = name => path.join(kit, name);
  const scene = JSON.parse(fs.readFileSync(file('scene.json'), 'utf8'));
  if (scene.map_width) {
    const lines = fs.readFileSync(file('map.txt'), 'utf8').trim().split('\n');
    scene.map = lines.map(line => line.trim().split(/ +/).map(Number));
  }
  if (scene.tile_side) {
    scene.tiles = readTiles(file('walls.ppm'), scene.tile_side);
    scene.wall_colors ??= scene.tiles.map(averageColor);
  }
  if (scene.sprites) {
    scene.spriteTiles = readTiles(file('sprites.ppm'), scene.sprite_side);
    scene.spriteAlphas = readTiles(file('sprites-alpha.pgm'), scene.sprite_side);
  }
  return scene;
}

function drawGradient(frame, {width, height}) {
  for (let row = 0; row < height; ++row) {
    for (let column = 0; column < width; ++column) {
      setPixel(frame, column, row, [Math.floor(255 * row / height), Math.floor(255 * column / width), 0]);
    }
  }
}

function drawOneRay(frame, scene) {
  drawPanel(frame, scene, [castInSteps(scene, directionOf(scene.player.heading))]);
}

const withView = (makeCamera, cast, layers) => (frame, scene) => {
  const camera = makeCamera(scene);
  const hits = Array.from({length: scene.view_width}, (_, column) => cast(scene, camera.rayThrough(column)));
  if (scene.view_left > 0) drawPanel(frame, scene, hits);
  for (const draw of layers) draw(frame, scene, camera, hits);
};

const dimmed = [view.drawBackdrop, view.drawDimmedWalls];
const textured = [view.drawBackdrop, view.drawTexturedWalls];
const fogged = [view.drawFloor, view.drawFoggedWalls];

const stages = {
  'gradient': drawGradient,
  'map': drawPanel,
  'player': drawPanel,
  'ray': drawOneRay,
  'field-of-view': withView(fanCamera, castInSteps, [view.drawStripes]),
  'walls': withView(fanCamera, castInSteps, dimmed),
  'animation': withView(fanCamera, castInSteps, dimmed),
  'fisheye': withView(planeCamera, castInSteps, dimmed),
  'atlas': withView(planeCamera, castInSteps, [...dimmed, view.drawSwatch]),
  'tinted-walls': withView(planeCamera, castInSteps, [...dimmed, view.drawSwatch]),
  'textured-walls': withView(planeCamera, castInSteps, textured),
  'refactor': withView(planeCamera, castInSteps, textured),
  'grid-traversal': withView(planeCamera, castThroughGrid, textured),
  'floors': withView(planeCamera, castThroughGrid, fogged),
  'sprites': withView(planeCamera, castThroughGrid, [...fogged, view.drawSprites]),
  'doors': withView(planeCamera, castThroughGrid, [...fogged, view.drawSprites]),
};

const [kit, out] = process.argv.slice(2);
const scene = readScene(kit);
const frame = newPicture(scene.width, scene.height);
stages[scene.stage](frame, scene);
writePicture(out, frame);
