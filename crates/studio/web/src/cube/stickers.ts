// Where each of the 54 stickers is in space, and where a move carries it: what drawing a cube needs.
// x points right, y up and z at the viewer. Stickers are in the order of `facelets`.
import { at, range } from "../shared/lists";

export type Axis = 0 | 1 | 2;
export type Point = readonly [number, number, number];

export const FACES = ["U", "R", "F", "D", "L", "B"] as const;
export type Face = (typeof FACES)[number];
export const SOLVED = FACES.map((face) => face.repeat(9)).join("");
/** A sticker that has yet to be painted. A centre never is one. */
export const BLANK = "_";
export const FACELETS = /^(?:[URFDLB_]{4}[URFDLB][URFDLB_]{4}){6}$/;

/** The colour of a face's centre. */
export const centreOf = (facelets: string, face: Face) => at(facelets, 9 * FACES.indexOf(face) + 4) as Face;

export const isSolved = (facelets: string) =>
  facelets === FACES.map((face) => centreOf(facelets, face).repeat(9)).join("") &&
  new Set(facelets).size === 6;

/** Each face's outward direction, and the directions in which its columns and its rows count. */
const FRAMES: Record<Face, readonly [Point, Point, Point]> = {
  U: [
    [0, 1, 0],
    [1, 0, 0],
    [0, 0, 1],
  ],
  R: [
    [1, 0, 0],
    [0, 0, -1],
    [0, -1, 0],
  ],
  F: [
    [0, 0, 1],
    [1, 0, 0],
    [0, -1, 0],
  ],
  D: [
    [0, -1, 0],
    [1, 0, 0],
    [0, 0, -1],
  ],
  L: [
    [-1, 0, 0],
    [0, 0, 1],
    [0, -1, 0],
  ],
  B: [
    [0, 0, -1],
    [-1, 0, 0],
    [0, -1, 0],
  ],
};

/** The faces above a face, to its right, below it and to its left, as it lies in the net. */
export function neighbours(face: Face): Face[] {
  const [, across, down] = FRAMES[face];
  const towards = (way: Point, sign: number) =>
    FACES.filter((other) => FRAMES[other][0].every((part, axis) => part === sign * at(way, axis)));
  return [towards(down, -1), towards(across, 1), towards(down, 1), towards(across, -1)].flat();
}

export interface Sticker {
  readonly face: Face;
  /** The middle of the piece that carries it. */
  readonly piece: Point;
  readonly normal: Point;
  readonly across: Point;
  readonly down: Point;
}

export const STICKERS: readonly Sticker[] = FACES.flatMap((face) =>
  range(9).map((index) => {
    const [normal, across, down] = FRAMES[face];
    const along = (axis: Axis) =>
      normal[axis] + across[axis] * ((index % 3) - 1) + down[axis] * (Math.floor(index / 3) - 1);
    return { face, piece: [along(0), along(1), along(2)], normal, across, down };
  }),
);

const BY_PLACE = new Map(STICKERS.map(({ piece, normal }, index) => [String([piece, normal]), index]));

/** For each sticker, all the stickers of its piece. */
export const MATES = STICKERS.map(({ piece }) =>
  range(54).filter((other) => String(at(STICKERS, other).piece) === String(piece)),
);

export interface Move {
  readonly axis: Axis;
  readonly layers: readonly number[];
  /** Quarter turns, anticlockwise as seen from the axis's positive end. */
  readonly quarters: number;
}

/** Each family's clockwise quarter turn. */
const FAMILIES: Partial<Record<string, Move>> = Object.fromEntries(
  (
    [
      [0, "R", "L", "M", 1, "x"],
      [1, "U", "D", "E", 1, "y"],
      [2, "F", "B", "S", -1, "z"],
    ] as const
  ).flatMap(([axis, near, far, slice, follows, whole]): [string, Move][] => [
    [near, { axis, layers: [1], quarters: -1 }],
    [far, { axis, layers: [-1], quarters: 1 }],
    [slice, { axis, layers: [0], quarters: follows }],
    [`${near}w`, { axis, layers: [1, 0], quarters: -1 }],
    [`${far}w`, { axis, layers: [-1, 0], quarters: 1 }],
    [whole, { axis, layers: [1, 0, -1], quarters: -1 }],
  ]),
);

export const MOST_MOVES = 1000;
export const MOVE = "(?:[URFDLB]w?|[MESxyz])[2']?";
/** Moves as gambol prints them in Latin letters. What people type is read by the server. */
export const WORD = new RegExp(`^(?:${MOVE}(?: ${MOVE}){0,${MOST_MOVES - 1}})?$`);

export const movesOf = (word: string) => word.split(" ").filter(Boolean);

export const inverted = (word: readonly string[]) =>
  word
    .toReversed()
    .map((move) => (move.endsWith("2") ? move : move.endsWith("'") ? move.slice(0, -1) : `${move}'`));

export function moveNamed(name: string): Move {
  const family = FAMILIES[name.replace(/[2']$/, "")];
  if (!family) throw new Error(`no move is named ${name}`);
  return { ...family, quarters: family.quarters * (name.endsWith("2") ? 2 : name.endsWith("'") ? -1 : 1) };
}

/** The name of one layer's turn by one or two quarters, either way. */
export function nameOf(axis: Axis, layer: number, quarters: number): string {
  const [family = "", move] =
    Object.entries(FAMILIES).find(([, m]) => m?.axis === axis && String(m.layers) === String(layer)) ?? [];
  return family + (Math.abs(quarters) === 2 ? "2" : quarters === move?.quarters ? "" : "'");
}

function rotated(point: Point, axis: Axis, quarters: number): Point {
  const [x, y, z] = point;
  if (quarters === 0) return point;
  return rotated(axis === 0 ? [x, -z, y] : axis === 1 ? [z, y, -x] : [-y, x, z], axis, quarters - 1);
}

export function turned(facelets: string, name: string): string {
  const { axis, layers, quarters } = moveNamed(name);
  const back = (4 - quarters) % 4;
  return STICKERS.map(({ piece, normal }, index) => {
    if (!layers.includes(piece[axis])) return at(facelets, index);
    return at(
      facelets,
      BY_PLACE.get(String([rotated(piece, axis, back), rotated(normal, axis, back)])) ?? -1,
    );
  }).join("");
}
