// The maze's document, and what follows from it without the library.
import { batch, computed } from "@preact/signals";
import type { Maze } from "../api/types";
import { WALK, ordinaryDie, type Rule } from "../die/die";
import { MOST_SIDE, Walk } from "../die/walk";
import { History, Notice } from "../shared/history";
import { at, range } from "../shared/lists";
import { choice, flag, passing, signalsOf, text, unlinked, whole } from "../shared/settings";
import { columnOf, mapText, rowOf, squareAt, type Size } from "../shared/squares";

export const [WALL, STAR] = ["0", "*"];
export const MOST_ROLLS = 10_000;
export const TOOLS = ["play", "home", "wall", "star", "number"] as const;

const settings = {
  name: text("MAZE", /^\S[^\r\n]{0,79}$/),
  /** The rows from the top, a character to a square. */
  grid: text(
    "6*61*/2**4*/3*1*4/36**2/32*56",
    new RegExp(`^[0-6*]{1,${MOST_SIDE}}(?:/[0-6*]{1,${MOST_SIDE}}){0,${MOST_SIDE - 1}}$`),
  ),
  row: whole(1, 1, MOST_SIDE),
  column: whole(1, 1, MOST_SIDE),
  top: whole(1, 1, 6),
  front: whole(2, 1, 6),
  walk: text("", WALK),
  step: passing(whole(0, 0, 100_000)),
  speed: passing(whole(3, 1, 100)),
  tool: unlinked(passing(choice(...TOOLS))),
  /** The number that its tool paints. */
  brush: unlinked(passing(whole(1, 1, 6))),
  /** What a new maze is to have. */
  columns: unlinked(whole(5, 2, MOST_SIDE)),
  rows: unlinked(whole(5, 2, MOST_SIDE)),
  rolls: unlinked(whole(0, 0, MOST_ROLLS)),
  /** The file that was typed or opened last, and which of its mazes was chosen, from 0. */
  typed: unlinked(text()),
  chosen: unlinked(whole(0, 0, Number.MAX_SAFE_INTEGER)),
  /** The board has not been changed since, so the file's field shows the user's own text. */
  own: unlinked(flag()),
};
export const maze = signalsOf(settings);
export const history = new History(settings, () => [...fit(), ...walk.restore()]);
export const notice = new Notice(history);

const rows = computed(() => maze.grid.value.split("/"));
export const size = computed(() => ({ width: at(rows.value, 0).length, height: rows.value.length }));
export const cells = computed(() => rows.value.join(""));
export const home = computed(() => squareAt(size.value, maze.column.value - 1, maze.row.value - 1) ?? 0);
export const walls = computed(() =>
  range(cells.value.length).filter((square) => cells.value[square] === WALL && square !== home.value),
);

export const walk = new Walk(
  computed(() => {
    const die = ordinaryDie(maze.top.value, maze.front.value);
    if (!die) throw new Error("the top and the front are not neighbours");
    const [first, numbers] = [{ square: home.value, die }, cells.value];
    const rule: Rule = (from, to) =>
      (from === first || from.square !== first.square) &&
      (numbers[to] === STAR || numbers[to] === String(from.die.top));
    return { size: size.value, rule, first };
  }),
  maze,
);
export const finished = computed(() => maze.step.value > 0 && walk.here.value.square === home.value);

/** The maze as its file has it. */
export const file = computed(() => {
  const { width, height } = size.value;
  const head = [height, width, maze.row.value, maze.column.value, maze.top.value, maze.front.value].join(" ");
  const grid = mapText(size.value, (square) => at(cells.value, square).replace(STAR, "-1").padStart(2), " ");
  return `${maze.name.value}\n${head}\n${grid}END\n`;
});

/** A square's row and column, from 1. */
export const placeOf = (square: number): [number, number] => [
  rowOf(size.value, square) + 1,
  columnOf(size.value, square) + 1,
];

/** Makes the rows even, brings the die onto the board and makes it a real one, and names what it changed. */
function fit(): string[] {
  const changed: ("grid" | "row" | "column" | "front")[] = [];
  if (rows.value.some((row) => row.length !== size.value.width)) {
    maze.grid.value = settings.grid.initial;
    changed.push("grid");
  }
  for (const [key, most] of [
    ["row", size.value.height],
    ["column", size.value.width],
  ] as const) {
    if (maze[key].value > most) changed.push(key);
    maze[key].value = Math.min(maze[key].value, most);
  }
  if (!ordinaryDie(maze.top.value, maze.front.value)) {
    maze.front.value = [1, 6].includes(maze.top.value) ? 2 : 1;
    changed.push("front");
  }
  return changed;
}

/** Changes the maze, which ends any walk unless the maze comes out the same. */
export function change(edit: () => void): void {
  const before = file.value;
  batch(() => {
    edit();
    fit();
    if (file.value === before) return;
    maze.own.value = false;
    walk.take("");
  });
}

function setGrid(width: number, height: number, cell: (column: number, row: number) => string): void {
  maze.grid.value = range(height)
    .map((row) =>
      range(width)
        .map((column) => cell(column, row))
        .join(""),
    )
    .join("/");
}

export const resize = ({ width, height }: Size) =>
  change(() => setGrid(width, height, (column, row) => rows.value[row]?.[column] ?? WALL));

/** Uses the tool on a square. */
export function edit(square: number): void {
  const [{ width, height }, tool] = [size.value, maze.tool.value];
  const paint = tool === "wall" ? WALL : tool === "star" ? STAR : String(maze.brush.value);
  change(() => {
    if (tool === "home") [maze.row.value, maze.column.value] = placeOf(square);
    else
      setGrid(width, height, (column, row) =>
        row * width + column === square ? paint : at(cells.value, row * width + column),
      );
  });
}

export function take(name: string, { grid, row, column, top, front }: Maze): void {
  change(() => {
    maze.tool.value = "play";
    maze.name.value = settings.name.read(name) ?? settings.name.initial;
    maze.grid.value = grid.map((line) => line.map((cell) => (cell < 0 ? STAR : cell)).join("")).join("/");
    [maze.row.value, maze.column.value, maze.top.value, maze.front.value] = [row, column, top, front];
  });
}
