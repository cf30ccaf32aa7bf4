// Moves, and ways to hold the cube, in plain words.
import { t } from "../shared/language";
import { at } from "../shared/lists";
import { COLOURS } from "./labels";
import { centreOf, moveNamed, type Face } from "./stickers";

/** Which way a layer goes as the holder sees it, by its axis: for a clockwise turn, and for the other. */
const WAYS = [
  ["up", "down"],
  ["left", "right"],
  ["clockwise", "anticlockwise"],
] as const;

/** "Clockwise" alone misleads for the faces that look away, so this says where the near side goes. */
export function inWords(move: string): string {
  const { axis, quarters } = moveNamed(move);
  const family = move.replace(/[2']$/, "");
  const layer = t("cube-layer", { family });
  if (Math.abs(quarters) === 2) return t("cube-half-turn", { layer });
  return t("cube-quarter-turn", { layer, way: at(WAYS[axis], quarters < 0 ? 0 : 1) });
}

/** How to hold the cube so that these faces are in front and on top. */
export function holding(facelets: string, front: Face, top: Face): string {
  const colour = (face: Face) => t("cube-centre", { colour: COLOURS[centreOf(facelets, face)].name });
  return t("cube-hold", { front: colour(front), top: colour(top) });
}
