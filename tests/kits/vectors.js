// Points and arrows on the map.
'use strict';

const radians = degrees => degrees * Math.PI / 180;
const directionOf = degrees => ({x: Math.cos(radians(degrees)), y: Math.sin(radians(degrees))});
const moved = (point, arrow, times) => ({x: point.x + arrow.x * times, y: point.y + arrow.y * times});
const dot = (a, b) => a.x * b.x + a.y * b.y;
const length = arrow => Math.sqrt(dot(arrow, arrow));
const cellOf = point => ({x: Math.floor(point.x), y: Math.floor(point.y)});
const fract = number => number - Math.floor(number);

module.exports = {radians, directionOf, moved, dot, length, cellOf, fract};
