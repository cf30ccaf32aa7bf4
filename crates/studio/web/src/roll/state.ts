// The rolling die's document, and what follows from it without the library.
import { batch, computed } from "@preact/signals";
import { SIDES, WALK, type Die, type Side, type Stop } from "../die/die";
import { MOST_SIDE, Walk } from "../die/walk";
import { History, Notice } from "../shared/history";
import { t } from "../shared/language";
import { at } from "../shared/lists";
import { choice, flag, passing, signalsOf, text, unlinked, whole } from "../shared/settings";
import { SQUARE_NAME, namedSquare, squareName } from "../shared/squares";

export const MOST_FACE = 1_000_000_000;
export const MOST_WEIGHT = 999;
export const TOOLS = ["roll", "start", "end", "wall", "weight"] as const;
const [WALL, PLAIN] = ["x", "1"];

const settings = {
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
  step: passing(whole(0, 0, 100_000)),
  speed: passing(whole(3, 1, 100)),
  tool: unlinked(passing(choice(...TOOLS))),
  /** The weight that its tool paints. */
  brush: unlinked(passing(whole(5, 0, MOST_WEIGHT))),
};
export const roll = signalsOf(settings);
export const history = new History(settings, () => [...fit(), ...walk.restore()]);
export const notice = new Notice(history);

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

/** A long walk over heavy squares passes 2⁵³. */
export const costOf = (stop: Stop) => BigInt(weightOf(stop.square) * stop.die[roll.pay.value]);

/** The cost of the walk so far. */
export const cost = computed(() =>
  walk.stops.value.slice(0, roll.step.value + 1).reduce((sum, stop) => sum + costOf(stop), 0n),
);

export const problem = computed(
  () => `${roll.start.value} ${roll.end.value} ${roll.faces.value.replaceAll(",", " ")}`,
);
export const board = computed(() => `${roll.width.value}x${roll.height.value}`);

function setMarks(all: Iterable<readonly [number, string]>): void {
  const sorted = [...all].filter(([, mark]) => mark !== PLAIN).sort(([a], [b]) => a - b);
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

/** Changes the problem, which ends any walk unless the problem comes out the same. */
export function change(edit: () => void): void {
  const posed = () => [problem.value, board.value, roll.squares.value].join(" ");
  const before = posed();
  batch(() => {
    edit();
    fit();
    if (posed() !== before) walk.take("");
  });
}

export const place = (which: "start" | "end", square: number) =>
  change(() => (roll[which].value = squareName(size.value, square)));

export const setFace = (side: Side, number: number) =>
  change(
    () => (roll.faces.value = SIDES.map((other) => (other === side ? number : die.value[other])).join(",")),
  );

/** Takes a problem as gambol prints it. */
export function take(line: string): void {
  const [from = "", to = "", ...faces] = line.split(" ");
  change(() => {
    [roll.start.value, roll.end.value, roll.faces.value] = [from, to, faces.join(",")];
  });
}

/** A drag paints, or rubs out if it begins on the same paint. The start and the end hop over walls. */
export function drag(first: number): (square: number) => void {
  const tool = roll.tool.value;
  const brushed = tool === "wall" ? WALL : String(roll.brush.value);
  const mark = marks.value.get(first) === brushed ? PLAIN : brushed;
  return (square) => {
    if (tool === "start" || tool === "end") {
      if (!isWall(square)) place(tool, square);
    } else if (mark === WALL && (square === start.value || square === end.value)) {
      notice.say(() => t("roll-ends-stay-free"));
    } else if (mark !== PLAIN || isWall(square) === (tool === "wall")) {
      change(() => setMarks(new Map(marks.value).set(square, mark)));
    }
  };
}

export function edit(square: number): void {
  const tool = roll.tool.value;
  if (tool === "start" || tool === "end") place(tool, square);
  else drag(square)(square);
}
