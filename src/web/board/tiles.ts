// How Tap and Net are drawn, which Rush does not wait for.
export { drawBacking, drawEdges, drawRimFitting, drawTile, drawTileFloor } from "./tile-art.ts";
export { drawTurningOverlay, drawTurningTile } from "./turning-overlay.ts";
