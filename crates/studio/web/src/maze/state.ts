import { batch, computed, signal } from "@preact/signals";
import type { ReplyOf } from "../api/client";
import { Job } from "../api/job";
import type { Maze } from "../api/types";
import { WALK, ordinaryDie, walkThrough, type Rule } from "../die/die";
import { MOST_SIDE, Walk } from "../die/walk";
import { signalsOf, text, whole } from "../shared/link";
import { at, range } from "../shared/lists";
import { columnOf, mapText, rowOf, squareAt } from "../shared/squares";

export const [WALL, STAR] = ["0", "*"];

export const settings = {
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
  step: whole(0, 0, 100_000),
  speed: whole(3, 1, 100),
};
export const maze = signalsOf(settings);

export const [solver, hinter, maker, reader] = [new Job(), new Job(), new Job(), new Job()];
/** `play`, `home`, or the character to paint with. */
export const tool = signal("play");
/** Why the last click or key did nothing, or what became of the last request. */
export const notice = signal<{ tone: "plain" | "bad"; text: string }>();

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

const answered = signal<{ file: string; reply: ReplyOf<"roll/maze/solve"> }>();
/** The solver's answer to the maze as it stands. */
export const best = computed(() => (answered.value?.file === file.value ? answered.value.reply : undefined));

export async function solve(): Promise<void> {
  const asked = file.value;
  const reply = await solver.run("roll/maze/solve", { maze: asked });
  if (reply) answered.value = { file: asked, reply };
}

const squaresOf = (path: readonly (readonly [number, number])[]) =>
  path.flatMap(([row, column]) => squareAt(size.value, column - 1, row - 1) ?? []);

const hinted = signal<{ track: unknown; squares: number[] | undefined }>();
/** Once asked for: the shortest round trip that begins with the walk so far, or no squares if there is none. */
export const hint = computed(() => (hinted.value?.track === walk.track.value ? hinted.value : undefined));

export async function askHint(): Promise<void> {
  walk.player.seek(maze.step.value);
  const track = walk.track.value;
  const path = track.map((square): [number, number] => [
    rowOf(size.value, square) + 1,
    columnOf(size.value, square) + 1,
  ]);
  const reply = await hinter.run("roll/maze/solve", { maze: file.value, path });
  if (!reply || reply.status === "gave_up") return;
  batch(() => {
    tool.value = "play";
    notice.value = undefined;
    hinted.value = { track, squares: reply.path && squaresOf(reply.path) };
  });
}

export async function watch(): Promise<void> {
  if (!best.value) await solve();
  const path = best.value?.path;
  if (!path) return;
  batch(() => {
    change(() => (tool.value = "play"));
    walk.take(walkThrough(size.value, squaresOf(path)));
    walk.player.play();
  });
}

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

/** Changes the maze, which ends any walk. */
export function change(edit: () => void): void {
  batch(() => {
    edit();
    fit();
    notice.value = undefined;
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

export const resize = (width: number, height: number) =>
  change(() => setGrid(width, height, (column, row) => rows.value[row]?.[column] ?? WALL));

/** Uses the tool on a square. */
export function edit(square: number): void {
  const { width, height } = size.value;
  change(() => {
    if (tool.value === "home")
      [maze.row.value, maze.column.value] = [rowOf(size.value, square) + 1, columnOf(size.value, square) + 1];
    else
      setGrid(width, height, (column, row) =>
        row * width + column === square ? tool.value : at(cells.value, row * width + column),
      );
  });
}

function take(name: string, { grid, row, column, top, front }: Maze): void {
  if (Math.max(grid.length, at(grid, 0).length) > MOST_SIDE) {
    notice.value = {
      tone: "bad",
      text: `The studio shows mazes of up to ${MOST_SIDE}×${MOST_SIDE}. The command line solves larger ones.`,
    };
    return;
  }
  change(() => {
    tool.value = "play";
    maze.name.value = settings.name.read(name) ?? settings.name.initial;
    maze.grid.value = grid.map((line) => line.map((cell) => (cell < 0 ? STAR : cell)).join("")).join("/");
    [maze.row.value, maze.column.value, maze.top.value, maze.front.value] = [row, column, top, front];
  });
}

export async function invent(columns: number, rows: number, rolls: number): Promise<void> {
  const reply = await maker.run("roll/maze/new", {
    board: `${columns}x${rows}`,
    min_rolls: rolls || undefined,
  });
  if (!reply) return;
  take(reply.name, reply.maze);
  if (reply.reason) notice.value = { tone: "bad", text: reply.reason };
}

export async function read(text: string): Promise<void> {
  const reply = await reader.run("roll/maze/solve", { maze: text, echo: true });
  if (reply?.maze) take(reply.name, reply.maze);
}

export function restore(): string[] {
  notice.value = undefined;
  return [...fit(), ...walk.restore()];
}
