import { batch, computed, signal } from "@preact/signals";
import { call, type ReplyOf, type RequestOf } from "../api/client";
import { Job } from "../api/job";
import { SIDES, WALK, walkThrough, type Die, type Side } from "../die/die";
import { MOST_SIDE, Walk } from "../die/walk";
import { choice, flag, signalsOf, text, whole } from "../shared/link";
import { at } from "../shared/lists";
import { SQUARE_NAME, mapText, namedSquare, squareName } from "../shared/squares";
import type { Complaint } from "../ui/fields";

export const MOST_FACE = 1_000_000_000;
export const MOST_WEIGHT = 999;
const WALL = "x";

export const settings = {
  width: whole(8, 1, MOST_SIDE),
  height: whole(8, 1, MOST_SIDE),
  start: text("e2", SQUARE_NAME),
  end: text("e3", SQUARE_NAME),
  /** In the order of `SIDES`. */
  faces: text("0,8,1,2,1,1", /^(?:(?:\d{1,9}|1000000000)(?:,(?!$)|$)){6}$/),
  /** The squares that are not plain: `c3.x` is a wall and `d4.5` has weight 5. */
  squares: text("", /^(?:[a-z]+\d+\.(?:x|\d{1,3})(?:,|$))*$/),
  pay: choice("bottom", "top"),
  heat: flag(),
  walk: text("", WALK),
  step: whole(0, 0, 100_000),
  speed: whole(3, 1, 100),
};
export const roll = signalsOf(settings);

export const [solver, maker] = [new Job(), new Job()];
export const tool = signal<"roll" | "start" | "end" | "wall" | "weight">("roll");
export const brush = signal(5);
/** Why the last click or key did nothing. */
export const refusal = signal<string>();

export const size = computed(() => ({ width: roll.width.value, height: roll.height.value }));
export const start = computed(() => namedSquare(size.value, roll.start.value) ?? 0);
export const end = computed(() => namedSquare(size.value, roll.end.value) ?? 0);

const entries = computed(() =>
  roll.squares.value
    .split(",")
    .filter(Boolean)
    .map((entry) => entry.split(".")),
);
/** What each square holds that is not plain. */
const marks = computed(
  () =>
    new Map(
      entries.value.flatMap(([name = "", mark = ""]) => {
        const square = namedSquare(size.value, name);
        return square === undefined ? [] : [[square, mark] as const];
      }),
    ),
);
export const isWall = (square: number) => marks.value.get(square) === WALL;
export const weightOf = (square: number) => Number(marks.value.get(square) ?? 1);
export const walls = computed(() => [...marks.value.keys()].filter(isWall));

export const die = computed(() => {
  const faces = roll.faces.value.split(",").map(Number);
  return Object.fromEntries(SIDES.map((side, index) => [side, at(faces, index)])) as Die;
});

export const walk = new Walk(
  computed(() => {
    const blocked = new Set(walls.value);
    return {
      size: size.value,
      rule: (_, to) => !blocked.has(to),
      first: { square: start.value, die: die.value },
    };
  }),
  roll,
);

/** The cost of the walk so far. A long walk over heavy squares passes 2⁵³. */
export const cost = computed(() =>
  walk.stops.value
    .slice(0, roll.step.value + 1)
    .reduce((sum, { square, die }) => sum + BigInt(weightOf(square) * die[roll.pay.value]), 0n),
);

export const problem = computed(
  () => `${roll.start.value} ${roll.end.value} ${roll.faces.value.replaceAll(",", " ")}`,
);
const board = computed(() => `${roll.width.value}x${roll.height.value}`);

export const request = computed((): RequestOf<"roll/solve"> => {
  const cell = (square: number) => (isWall(square) ? "#" : String(weightOf(square)));
  // A comma ends each cell, so that a column of weights is not read digit by digit.
  const map = mapText(size.value, (square) => `${cell(square)},`, "");
  return {
    problem: problem.value,
    pay: roll.pay.value,
    ...(marks.value.size > 0 ? { map } : { board: board.value }),
  };
});

const answered = signal<{ request: unknown; reply: ReplyOf<"roll/solve"> }>();
/** The solver's answer to the problem as it stands. */
export const best = computed(() =>
  answered.value?.request === request.value ? answered.value.reply : undefined,
);

export async function solve(): Promise<void> {
  const asked = request.value;
  const reply = await solver.run("roll/solve", { ...asked, heat: true, count_paths: true });
  if (reply) answered.value = { request: asked, reply };
}

export async function watch(): Promise<void> {
  if (!best.value) await solve();
  const path = best.value?.path?.flatMap((name) => namedSquare(size.value, name) ?? []);
  if (!path) return;
  batch(() => {
    tool.value = "roll";
    refusal.value = undefined;
    walk.take(walkThrough(size.value, path));
    walk.player.play();
  });
}

function setMarks(all: Iterable<readonly [number, string]>): void {
  const sorted = [...all].filter(([, mark]) => mark !== "1").sort(([a], [b]) => a - b);
  roll.squares.value = sorted.map(([square, mark]) => `${squareName(size.value, square)}.${mark}`).join(",");
}

/** Drops whatever lies off the board, and walls under the start and the end, and names it. */
function fit(): string[] {
  const dropped = (["start", "end"] as const).filter(
    (key) => namedSquare(size.value, roll[key].value) === undefined,
  );
  for (const key of dropped)
    roll[key].value = key === "start" ? "a1" : squareName(size.value, size.value.width - 1);
  const kept = [...marks.value].filter(
    ([square, mark]) => mark !== WALL || (square !== start.value && square !== end.value),
  );
  const whole = kept.length === entries.value.length;
  setMarks(kept);
  return whole ? dropped : [...dropped, "squares"];
}

/** Changes the problem, which ends any walk. */
export function change(edit: () => void): void {
  batch(() => {
    edit();
    fit();
    refusal.value = undefined;
    walk.take("");
  });
}

export const place = (which: "start" | "end", square: number) =>
  change(() => (roll[which].value = squareName(size.value, square)));

export const setFace = (side: Side, number: number) =>
  change(
    () => (roll.faces.value = SIDES.map((other) => (other === side ? number : die.value[other])).join(",")),
  );

/** Uses the tool on a square, and gives what dragging on does to the next ones. */
export function edit(first: number): (square: number) => void {
  const using = tool.value;
  const brushed = using === "wall" ? WALL : String(brush.value);
  const mark = marks.value.get(first) === brushed ? "1" : brushed;
  const use = (square: number) => {
    if (using === "start" || using === "end") place(using, square);
    else if (mark === WALL && (square === start.value || square === end.value))
      refusal.value = "The start and the end cannot be walls.";
    else change(() => setMarks(new Map(marks.value).set(square, mark)));
  };
  use(first);
  return use;
}

/** Takes a problem as gambol prints it. */
function take(line: string): void {
  const [from = "", to = "", ...faces] = line.split(" ");
  change(() => {
    [roll.start.value, roll.end.value, roll.faces.value] = [from, to, faces.join(",")];
  });
}

/** Takes a problem as people type it, or says what is wrong with it. */
export async function read(typed: string): Promise<Complaint> {
  const outcome = await call("roll/solve", { problem: typed, board: board.value, echo: true });
  if ("failure" in outcome) return outcome.failure;
  take(outcome.reply.problem ?? problem.value);
  return undefined;
}

export async function invent(): Promise<void> {
  const { width, height } = size.value;
  // A path longer than the board is wide must wander, which makes it worth looking for.
  const reply = await maker.run("roll/new", {
    board: board.value,
    pay: roll.pay.value,
    min_rolls: width + height,
    time: 1,
  });
  if (reply) take(reply.problem);
}

export function restore(): string[] {
  refusal.value = undefined;
  return [...fit(), ...walk.restore()];
}
