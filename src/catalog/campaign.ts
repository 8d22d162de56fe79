import firstDrop from "../../levels/01-first-drop.txt?raw";
import thePond from "../../levels/02-the-pond.txt?raw";
import oldMains from "../../levels/03-old-mains.txt?raw";
import crossroads from "../../levels/04-crossroads.txt?raw";
import hourglass from "../../levels/05-hourglass.txt?raw";
import cloverleaf from "../../levels/06-cloverleaf.txt?raw";
import looseChange from "../../levels/07-loose-change.txt?raw";
import nestEgg from "../../levels/08-nest-egg.txt?raw";
import downTheDrain from "../../levels/09-down-the-drain.txt?raw";
import soNear from "../../levels/10-so-near.txt?raw";
import fourCorners from "../../levels/11-four-corners.txt?raw";
import theVault from "../../levels/12-the-vault.txt?raw";
import breathingSpace from "../../levels/13-breathing-space.txt?raw";
import horseshoe from "../../levels/14-horseshoe.txt?raw";
import underPressure from "../../levels/15-under-pressure.txt?raw";
import tollRoad from "../../levels/16-toll-road.txt?raw";
import flashFlood from "../../levels/17-flash-flood.txt?raw";
import backToFront from "../../levels/18-back-to-front.txt?raw";
import oneWayStreet from "../../levels/19-one-way-street.txt?raw";
import roundabout from "../../levels/20-roundabout.txt?raw";
import salmonRun from "../../levels/21-salmon-run.txt?raw";
import signposts from "../../levels/22-signposts.txt?raw";
import lobsterPot from "../../levels/23-lobster-pot.txt?raw";
import overpass from "../../levels/24-overpass.txt?raw";
import throughTheWall from "../../levels/25-through-the-wall.txt?raw";
import barbersPole from "../../levels/26-barbers-pole.txt?raw";
import insideOut from "../../levels/27-inside-out.txt?raw";
import elbowGrease from "../../levels/28-elbow-grease.txt?raw";
import smallWorld from "../../levels/29-small-world.txt?raw";
import theBackDoor from "../../levels/30-the-back-door.txt?raw";
import theLoom from "../../levels/31-the-loom.txt?raw";
import rapids from "../../levels/32-rapids.txt?raw";
import earthquake from "../../levels/33-earthquake.txt?raw";
import whirlpool from "../../levels/34-whirlpool.txt?raw";
import eyeOfTheNeedle from "../../levels/35-eye-of-the-needle.txt?raw";
import theSpillway from "../../levels/36-the-spillway.txt?raw";
import { readOwnText } from "../formats/boards/board-text.ts";
import type { Level } from "../laying/level.ts";
import { CAMPAIGN_LENGTH } from "./chapters.ts";

/** By chapter. Each level is its text, so that none is parsed before it is wanted. */
const TEXTS = [
  [firstDrop, thePond, oldMains, crossroads, hourglass, cloverleaf],
  [looseChange, nestEgg, downTheDrain, soNear, fourCorners, theVault],
  [breathingSpace, horseshoe, underPressure, tollRoad, flashFlood, backToFront],
  [oneWayStreet, roundabout, salmonRun, signposts, lobsterPot, overpass],
  [throughTheWall, barbersPole, insideOut, elbowGrease, smallWorld, theBackDoor],
  [theLoom, rapids, earthquake, whirlpool, eyeOfTheNeedle, theSpillway],
].flat();
const parsed: Level[] = [];

/** `number` counts from 1. */
export function campaignLevel(number: number): Level {
  const text = TEXTS[number - 1];
  if (!text) throw new RangeError(`The Campaign has ${CAMPAIGN_LENGTH} levels, so there is no level ${number}.`);
  parsed[number] ??= readOwnText(text) as Level;
  return parsed[number];
}
