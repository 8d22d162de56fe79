/** Help's pages of pictures: each thing's name, and what it means. */
export const LEGEND = { title: "Pieces and marks", laying: "Laying pipe", turning: "Tap and Net" };

export const LAYING_LEGEND = {
  source: ["Source", "The water starts here when the fuse round it has burnt."],
  openEnd: ["Open end", "The water will leak here unless you lay the next pipe."],
  deadEnd: ["Dead end", "The line stops here. In red, that would lose the level."],
  cross: ["Cross", "Water runs straight over. Fill it both ways for 500."],
  blocked: ["Boulder", "Nothing can be laid here."],
  fixed: ["Fixed pipe", "It counts like any other, but cannot be replaced."],
  bonus: ["Bonus pipe", "Worth 500, or 1,000 once you are past the target."],
  reservoir: ["Reservoir", "It takes five pipes' time to fill, so you can get ahead."],
  pump: ["Pump", "The four pipes after it fill three times as fast."],
  oneWay: ["One-way pipe", "Water may pass only as the arrow points."],
  drain: ["Drain", "The line must end here, once it is as long as the target."],
  tunnel: ["Tunnel", "Water that leaves here comes back on the far side."],
  cursor: ["Cursor", "A faint piece shows what you would lay."],
  coach: ["Advice", "Where the coach would lay, and the way it would go."],
  rock: ["Falling rock", "In a duel, it lands here unless a link-up or a cross stops it."],
} as const;

export const TURNING_LEGEND = {
  tap: ["Tap and drain", "In Tap, the water must run from the one to the other."],
  source: ["Source", "In Net, its water must reach every tile."],
  wall: ["Wall", "No pipe can cross it."],
  lock: ["Locked tile", "You have settled it, so it will not turn."],
  clash: ["Clash", "A locked tile opens onto a side that is shut for good."],
  joined: ["Joined mark", "Your note that pipe crosses this edge."],
  apart: ["Apart mark", "Your note that no pipe crosses this edge."],
  mistake: ["Mistake", "Check has found this tile locked the wrong way."],
  hint: ["Hint", "The tile that the hint is about, and how it should lie."],
  island: ["Island", "These tiles are closed off from all the rest."],
  loop: ["Loop", "A finished Net has none."],
} as const;
