import { at } from "../shared/lists";
import { BLANK, FACES, MATES, STICKERS, type Face } from "./stickers";

export type Notation = "latin" | "russian";

/** The usual six colours, shifted so that they differ in lightness as well as in hue. */
export const COLOURS: Record<Face, { name: string; fill: string; ink: string }> = {
  U: { name: "white", fill: "#fbfbf7", ink: "#1b1d22" },
  R: { name: "red", fill: "#c4161c", ink: "#ffffff" },
  F: { name: "green", fill: "#12b08c", ink: "#10131a" },
  D: { name: "yellow", fill: "#ffe433", ink: "#1b1d22" },
  L: { name: "orange", fill: "#ff8f1f", ink: "#1b1d22" },
  B: { name: "blue", fill: "#1a4fd8", ink: "#ffffff" },
};

const UNPAINTED = { name: "blank", fill: "#6b7180", ink: "#ffffff" };

export const colourAt = (facelets: string, index: number) =>
  facelets[index] === BLANK ? UNPAINTED : COLOURS[at(facelets, index) as Face];

const RUSSIAN: Partial<Record<string, string>> = { U: "В", R: "П", F: "Ф", D: "Н", L: "Л", B: "Т" };

const RUSSIAN_LAYERS: Partial<Record<string, string>> = {
  M: "Сл",
  E: "Сн",
  S: "Сф",
  x: "Оп",
  y: "Ов",
  z: "Оф",
};

/** Moves or a face in the reader's letters, as the command line spells them. */
export function spelt(word: string, notation: Notation): string {
  if (notation === "latin") return word;
  return word.replace(/([URFDLBMESxyz])(w?)/g, (_, family: string, wide: string) => {
    const letter = RUSSIAN[family] ?? RUSSIAN_LAYERS[family] ?? family;
    return wide ? `Д${letter.toLowerCase()}` : letter;
  });
}

/** Stickers by their colours' initials, a face to a word, so that the library's messages speak of colours. */
export const inColours = (facelets: string) =>
  Array.from(
    facelets,
    (_, index) => (index > 0 && index % 9 === 0 ? " " : "") + at(colourAt(facelets, index).name, 0),
  ).join("");

/** The library names stickers after their centres. If the centres were given as colours, they get those back. */
export function recoloured(facelets: string, colours = ""): string {
  const faces = Array.from(colours.toLowerCase(), (initial) =>
    FACES.find((face) => COLOURS[face].name.startsWith(initial)),
  );
  if (new Set(faces.filter(Boolean)).size < 6) return facelets;
  const centres = FACES.map((_, face) => at(facelets, 9 * face + 4));
  return Array.from(facelets, (sticker) => faces[centres.indexOf(sticker)]).join("");
}

const key = (faces: Iterable<string>) => Array.from(faces).sort().join("");

/** The article's numbers of the corners and of the edges. */
const NUMBERS = new Map(
  ["UFR UBR DBR DFR DFL UFL UBL DBL", "FR UR BR DR DF FL UF UL UB BL DL DB"].flatMap((pieces) =>
    pieces.split(" ").map((piece, index) => [key(piece), String(index + 1)]),
  ),
);

/** The face on which each sticker belongs. */
function homesIn(facelets: string): (index: number) => string {
  const centres = FACES.map((_, face) => at(facelets, 9 * face + 4));
  return (index) => FACES[centres.indexOf(at(facelets, index))] ?? "";
}

/** What is written on each sticker. A piece keeps its number wherever it goes. */
export function labels(facelets: string, kind: "none" | "numbers" | "letters", notation: Notation): string[] {
  const home = homesIn(facelets);
  return MATES.map((mates, index) => {
    if (kind === "none" || facelets[index] === BLANK) return "";
    if (kind === "letters" || mates.length === 1) return spelt(home(index), notation);
    return NUMBERS.get(key(mates.map(home))) ?? "?";
  });
}

/** The stickers of the pieces at these places, such as `UFR` and `UF`. */
export function stickersAt(places: readonly string[]): Set<number> {
  const wanted = new Set(places.map(key));
  return new Set(
    MATES.filter((mates) => wanted.has(key(mates.map((index) => at(STICKERS, index).face)))).flat(),
  );
}

/** The centres, and the stickers of the pieces that belong at these places, wherever they are. */
export function stickersOfPieces(facelets: string, places: readonly string[]): Set<number> {
  const [wanted, home] = [new Set(places.map(key)), homesIn(facelets)];
  return new Set(MATES.filter((mates) => mates.length === 1 || wanted.has(key(mates.map(home)))).flat());
}
