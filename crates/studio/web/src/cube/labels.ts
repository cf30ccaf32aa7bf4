import { at } from "../shared/lists";
import { FACES, MATES, STICKERS, type Face } from "./stickers";

export type Notation = "latin" | "russian";

/** The usual six colours, shifted so that they differ in lightness as well as in hue. */
export const COLOURS: Record<Face, { name: string; fill: string; ink: string }> = {
  U: { name: "white", fill: "#fbfbf7", ink: "#1b1d22" },
  R: { name: "red", fill: "#c4161c", ink: "#ffffff" },
  F: { name: "green", fill: "#00a383", ink: "#ffffff" },
  D: { name: "yellow", fill: "#ffe433", ink: "#1b1d22" },
  L: { name: "orange", fill: "#ff8f1f", ink: "#1b1d22" },
  B: { name: "blue", fill: "#1a4fd8", ink: "#ffffff" },
};

export const colourAt = (facelets: string, index: number) => COLOURS[at(facelets, index) as Face];

const RUSSIAN: Partial<Record<string, string>> = { U: "В", R: "П", F: "Ф", D: "Н", L: "Л", B: "Т" };

/** Moves or a face in the reader's letters. Slices, wide turns and rotations have only Latin names. */
export const spelt = (word: string, notation: Notation) =>
  notation === "latin" ? word : word.replace(/[URFDLB](?!w)/g, (face) => RUSSIAN[face] ?? face);

const key = (faces: Iterable<string>) => Array.from(faces).sort().join("");

/** The article's numbers of the corners and of the edges. */
const NUMBERS = new Map(
  ["UFR UBR DBR DFR DFL UFL UBL DBL", "FR UR BR DR DF FL UF UL UB BL DL DB"].flatMap((pieces) =>
    pieces.split(" ").map((piece, index) => [key(piece), String(index + 1)]),
  ),
);

/** What is written on each sticker. A piece keeps its number wherever it goes. */
export function labels(facelets: string, kind: "none" | "numbers" | "letters", notation: Notation): string[] {
  const centres = FACES.map((_, face) => at(facelets, 9 * face + 4));
  const home = (index: number) => FACES[centres.indexOf(at(facelets, index))] ?? "";
  return MATES.map((mates, index) => {
    if (kind === "none") return "";
    if (kind === "letters" || mates.length === 1) return spelt(home(index), notation);
    return NUMBERS.get(key(mates.map(home))) ?? "?";
  });
}

/** The stickers of the pieces at these places, such as `UFR` and `UF`. */
export function stickersAt(places: readonly string[]): Set<number> {
  const wanted = new Set(places.map(key));
  return new Set(MATES.filter((mates) => wanted.has(key(mates.map((index) => at(STICKERS, index).face)))).flat());
}
