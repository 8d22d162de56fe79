// How Tap and Net are drawn.
export { drawEdges } from "./edge-art.ts";
export { drawBacking, drawRimFitting, drawTile, drawTileFloor } from "./tile-art.ts";
export { drawTurningOverlay } from "./turning-overlay.ts";
export { drawTurningTile } from "./turning-tile.ts";
