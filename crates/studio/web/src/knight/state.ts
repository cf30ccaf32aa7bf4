import { batch, computed, signal } from "@preact/signals";
import { Job } from "../api/job";
import type { RequestOf } from "../api/client";
import { choice, decimal, flag, signalsOf, text, whole } from "../shared/link";
import { at } from "../shared/lists";
import { Player } from "../shared/player";
import { SQUARE_NAME, mapText, namedSquare, squareName } from "../shared/squares";
import type { Remark } from "../ui/controls";
import { LEAPS, Trail, type Board } from "./trail";

export const MOST_SIDE = 2000;
export const MOST_CELL = 200;
export const SPEEDS = [1, 2, 4, 8, 16, 60, 250, 2000, 25_000, 100_000];

export const settings = {
  width: whole(8, 1, MOST_SIDE),
  height: whole(8, 1, MOST_SIDE),
  start: text("a1", SQUARE_NAME),
  end: text(),
  holes: text(),
  closed: flag(),
  method: choice("auto", "warnsdorff"),
  seed: whole(0, 0, 999_999_999),
  /** The solver's tour is shown. It is asked for again when a link is opened, which keeps the link short. */
  run: flag(),
  /** The move codes of a walk. */
  walk: text("", /^[0-7]*$/),
  step: whole(0, 0, MOST_SIDE ** 2),
  speed: whole(8, 1, 1_000_000),
  /** A cell's side in pixels; 0 fits the board to the window. */
  cell: decimal(0, 0, MOST_CELL),
  numbers: flag(true),
  line: flag(true),
  access: flag(),
  warn: flag(true),
};
export const knight = signalsOf(settings);

export const player = new Player(knight.step, knight.speed);
export const solver = new Job();
export const tool = signal<"walk" | "start" | "end" | "holes">("walk");
/** Why the last click or key did nothing. */
export const refusal = signal<Remark>();
/** The solver's last answer, and the codes of its tour or of the walk on which it got stuck. */
export const answer = signal<{ codes: string; remark: Remark }>();

const holeNames = computed(() => knight.holes.value.split(",").filter(Boolean));

export const board = computed((): Board => {
  const size = { width: knight.width.value, height: knight.height.value };
  return { ...size, holes: new Set(holeNames.value.flatMap((name) => namedSquare(size, name) ?? [])) };
});
export const squareCount = computed(() => board.value.width * board.value.height - board.value.holes.size);
export const start = computed(() => namedSquare(board.value, knight.start.value) ?? 0);
export const end = computed(() => namedSquare(board.value, knight.end.value));
export const codes = computed(() => (knight.run.value ? (answer.value?.codes ?? "") : knight.walk.value));
export const trail = computed(() => new Trail(board.value, start.value, codes.value));
/** The knight's square, or the one to which it is leaping. */
export const here = computed(() => at(trail.value.squares, Math.min(knight.step.value, trail.value.leaps)));

/** The board as a request names it. */
export const ground = computed(() => {
  const { width, height, holes } = board.value;
  if (holes.size === 0) return { board: `${width}x${height}` };
  return { map: mapText(board.value, (square) => (holes.has(square) ? "#" : "."), "") };
});

/** What any tour must satisfy. */
export const rules = computed(() => ({
  ...ground.value,
  start: knight.start.value,
  end: knight.end.value || undefined,
  closed: knight.closed.value,
}));

export const tourRequest = (): RequestOf<"knight/tour"> => ({
  ...rules.value,
  method: knight.method.value,
  seed: knight.method.value === "auto" && knight.seed.value > 0 ? knight.seed.value : undefined,
});

/** Takes a walk, and rests after `step` of its leaps. */
export function setWalk(walk: string, step: number): void {
  solver.abandon();
  batch(() => {
    knight.run.value = false;
    knight.walk.value = walk;
    answer.value = refusal.value = undefined;
    player.load(walk.length, step);
  });
}

export const clear = () => setWalk("", 0);

/** Changes what is asked of the solver. Its tour no longer fits that; a walk still does. */
export function changeRules(change: () => void): void {
  batch(() => {
    change();
    if (knight.walk.value === "") clear();
  });
}

function setHoles(holes: Iterable<number>): void {
  const names = [...holes].sort((a, b) => a - b).map((square) => squareName(board.value, square));
  knight.holes.value = names.join(",");
}

/** Drops whatever lies off the board or in a hole, and names it. */
function fit(): string[] {
  const dropped: string[] = [];
  if (namedSquare(board.value, knight.start.value) === undefined) {
    knight.start.value = "a1";
    dropped.push("start");
  }
  if (knight.end.value !== "" && end.value === undefined) {
    knight.end.value = "";
    dropped.push("end");
  }
  const holes = [...board.value.holes].filter((square) => square !== start.value && square !== end.value);
  if (holes.length < holeNames.value.length) dropped.push("holes");
  setHoles(holes);
  return dropped;
}

/** Changes the board or the start, which ends any walk. */
export function changeBoard(change: () => void): void {
  batch(() => {
    change();
    fit();
    clear();
  });
}

export function resize(width: number, height: number): void {
  changeBoard(() => {
    knight.width.value = width;
    knight.height.value = height;
    // A tour should take well under a minute to watch.
    knight.speed.value = SPEEDS.find((speed) => speed >= 8 && speed * 45 >= width * height) ?? 8;
  });
}

export function placeStart(square: number): void {
  changeBoard(() => {
    knight.start.value = squareName(board.value, square);
    if (square === end.value) knight.end.value = "";
  });
}

export function placeEnd(square: number | undefined): void {
  const fills = square !== undefined && board.value.holes.has(square);
  (fills ? changeBoard : changeRules)(() => {
    knight.end.value = square === undefined ? "" : squareName(board.value, square);
    if (square !== undefined) knight.closed.value = false;
  });
}

export function setHole(square: number, hole: boolean): void {
  const { holes } = board.value;
  if (square === start.value || square === end.value) {
    refusal.value = { tone: "plain", text: "The start and the end cannot be holes. Move them first." };
  } else if (hole !== holes.has(square)) {
    changeBoard(() => setHoles(hole ? [...holes, square] : [...holes].filter((other) => other !== square)));
  }
}

/** Leaps from the knight's square, in place of whatever came next. Says whether the leap is legal. */
export function leapTo(square: number): boolean {
  const step = knight.step.value;
  const code = LEAPS.findIndex((_, candidate) => trail.value.leap(here.value, candidate, step) === square);
  if (code < 0) return false;
  batch(() => {
    setWalk(codes.value.slice(0, step) + String(code), step);
    player.extend(step + 1);
  });
  return true;
}

/** Asks for the tour, and plays it or rests at a step of it. */
export async function run(rest?: number): Promise<void> {
  batch(() => {
    clear();
    knight.run.value = true;
    // The link keeps its step while the tour is on its way.
    knight.step.value = rest ?? 0;
  });
  const reply = await solver.run("page/tour", tourRequest());
  if (!reply) {
    if (solver.failure.value) {
      knight.run.value = false;
      player.load(0);
    }
    return;
  }
  const kind = reply.closed ? "A closed" : "An open";
  const remark: Remark =
    reply.status === "solved"
      ? { tone: "good", text: `${kind} tour: every square, once.` }
      : { tone: "bad", text: reply.reason ?? "" };
  batch(() => {
    answer.value = { codes: reply.moves ?? "", remark };
    // A search that was cancelled is not begun again by the link.
    knight.run.value = reply.moves !== undefined || reply.status !== "gave_up";
    player.load(trail.value.leaps, rest);
    if (rest === undefined) player.play();
  });
}

export function restore(): string[] {
  const dropped = fit();
  const step = knight.step.value;
  if (knight.run.value) {
    void run(step);
    return dropped;
  }
  if (trail.value.leaps < knight.walk.value.length) dropped.push("walk");
  setWalk(knight.walk.value.slice(0, trail.value.leaps), step);
  return dropped;
}
