// A painted goal: for each corner and edge, whether it must be solved, need only be oriented, or is free.
import { at } from "../../shared/lists";
import { MATES, STICKERS } from "../stickers";

export const NEEDS = { k: "kept", o: "oriented", f: "free" } as const;
type Need = keyof typeof NEEDS;

/** The stickers of each piece, beginning with the one that shows its orientation. */
export const PIECES = MATES.filter((mates, index) => mates.length > 1 && mates[0] === index).map((mates) => {
  const rank = (index: number) => "UDFBRL".indexOf(at(STICKERS, index).face);
  return mates.toSorted((one, other) => rank(one) - rank(other));
});

export const pieceOf = (sticker: number) => PIECES.findIndex((stickers) => stickers.includes(sticker));

export const nameOf = (piece: number) =>
  at(PIECES, piece)
    .map((index) => at(STICKERS, index).face)
    .join("");

/** Stickers that do not matter are `?`, as the library writes them. */
export const patternOf = (mask: string) =>
  STICKERS.map(({ face }, index) => {
    const piece = pieceOf(index);
    const shows = piece < 0 || mask[piece] === "k" || (mask[piece] === "o" && at(PIECES, piece)[0] === index);
    return shows ? face : "?";
  }).join("");

export const maskOf = (pattern: string) =>
  PIECES.map((stickers): Need => {
    const known = stickers.filter((index) => pattern[index] !== "?").length;
    return known === stickers.length ? "k" : known > 0 ? "o" : "f";
  }).join("");

export const needOf = (mask: string, piece: number) => NEEDS[at(mask, piece) as Need];

/** The mask after a tap on a piece. */
export const tapped = (mask: string, piece: number) =>
  mask.slice(0, piece) + { kept: "f", free: "o", oriented: "k" }[needOf(mask, piece)] + mask.slice(piece + 1);

/** The mask as a request has it. */
export function listsOf(mask: string) {
  const those = (need: Need) => PIECES.flatMap((_, piece) => (mask[piece] === need ? nameOf(piece) : []));
  return { keep: those("k").join(" ") || "none", orient: those("o").join(" ") || undefined };
}
