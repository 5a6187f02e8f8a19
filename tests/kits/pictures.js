// Pictures: reading and writing Netpbm files, filling, mixing colours, and tiles.
'use strict';
const fs = require('fs');

function newPicture(width, height) {
  return {width, height, channels: 3, bytes: Buffer.alloc(width * height * 3)};
}

function readPicture(file) {
  const bytes = fs.readFileSync(file);
  const [header, kind, width, height] = /^(P[56])\n(\d+) (\d+)\n255\n/.exec(bytes.toString('latin1'));
  return {width: Number(width), height: Number(height), channels: kind === 'P6' ? 3 : 1,
          bytes: bytes.subarray(header.length)};
}

function writePicture(file, picture) {
  const header = Buffer.from(`P6\n${picture.width} ${picture.height}\n255\n`);
  fs.writeFileSync(file, Buffer.concat([header, picture.bytes]));
}

function getPixel(picture, x, y) {
  const start = (x + y * picture.width) * picture.channels;
  const {bytes} = picture;
  return picture.channels === 1 ? [bytes[start]] : [bytes[start], bytes[start + 1], bytes[start + 2]];
}

function setPixel(picture, x, y, color) {
  picture.bytes.set(color, (x + y * picture.width) * 3);
}

function fillRectangle(picture, from, to, color) {
  for (let y = from.y; y < to.y; ++y) {
    for (let x = from.x; x < to.x; ++x) setPixel(picture, x, y, color);
  }
}

function blend(from, to, share) {
  const weight = Math.floor(share * 256);
  return from.map((_, i) => Math.floor((from[i] * (256 - weight) + to[i] * weight) / 256));
}

function readTiles(file, side) {
  const picture = readPicture(file);
  const tiles = [];
  for (let top = 0; top < picture.height; top += side) {
    for (let left = 0; left < picture.width; left += side) tiles.push({picture, left, top, side});
  }
  return tiles;
}

function sample(tile, u, v) {
  const texel = place => Math.min(Math.max(Math.floor(place * tile.side), 0), tile.side - 1);
  return getPixel(tile.picture, tile.left + texel(u), tile.top + texel(v));
}

function averageColor(tile) {
  const sums = [0, 0, 0];
  for (let y = 0; y < tile.side; ++y) {
    for (let x = 0; x < tile.side; ++x) {
      getPixel(tile.picture, tile.left + x, tile.top + y).forEach((channel, i) => sums[i] += channel);
    }
  }
  return sums.map(sum => Math.floor(sum / (tile.side * tile.side)));
}

module.exports = {newPicture, writePicture, getPixel, setPixel, fillRectangle, blend, readTiles,
                  sample, averageColor};
