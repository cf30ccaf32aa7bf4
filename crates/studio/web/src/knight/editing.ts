// What the user does to the board, the rules and the walk.
import { batch } from "@preact/signals";
import { t } from "../shared/language";
import {
  SPEEDS,
  board,
  codes,
  end,
  fit,
  givenStart,
  here,
  knight,
  nameOf,
  notice,
  player,
  puzzling,
  setHoles,
  setWalk,
  start,
  step,
  trail,
  unplaced,
} from "./state";
import { LEAPS } from "./trail";

export const clear = () => setWalk("", 0);

/** Changes the board or the rules. The solver's tour no longer fits them; a walk may. */
export function change(edit: () => void): void {
  batch(() => {
    const from = knight.start.value;
    if (knight.run.value) clear();
    edit();
    fit();
    if (knight.start.value === from) player.load(trail.value.leaps, step.value);
    else {
      clear();
      if (start.value === end.value) knight.end.value = "";
    }
  });
}

export function resize(side: "width" | "height", squares: number): void {
  if (squares === knight[side].value) return;
  change(() => {
    knight[side].value = squares;
    const area = knight.width.value * knight.height.value;
    // A tour should take well under a minute to watch.
    knight.speed.value = SPEEDS.find((speed) => speed >= 8 && speed * 45 >= area) ?? 8;
  });
}

export function setClosed(closed: boolean): void {
  change(() => {
    knight.closed.value = closed;
    if (closed) knight.end.value = "";
  });
}

export function placeStart(square: number): void {
  if (square !== start.value) change(() => (knight.start.value = nameOf(square)));
}

/** Says whether the tour may end there. */
export function placeEnd(square: number | undefined): boolean {
  if (square === start.value) return false;
  if (square === end.value) return true;
  change(() => {
    knight.end.value = square === undefined ? "" : nameOf(square);
    if (square !== undefined) knight.closed.value = false;
  });
  return true;
}

/** Makes holes of these squares, or fills them. */
export function dig(squares: readonly number[], hole: boolean): void {
  const { holes } = board.value;
  const free = squares.filter((square) => square !== start.value && square !== end.value);
  const changed = new Set(free.filter((square) => holes.has(square) !== hole));
  if (changed.size > 0)
    change(() => setHoles(hole ? [...holes, ...changed] : [...holes].filter((other) => !changed.has(other))));
  if (hole && free.length < squares.length) notice.say(() => t("knight-no-hole"));
}

/** Leaps from the knight's square, in place of whatever came next. Says whether the leap is legal. */
export function leapTo(square: number): boolean {
  const done = step.value;
  const code = LEAPS.findIndex((_, candidate) => trail.value.leap(here.value, candidate, done) === square);
  const follows = codes.value[done] === String(code);
  if (code < 0 || unplaced.value || (knight.revealed.value && !follows)) return false;
  batch(() => {
    // One who follows the trail by hand keeps it.
    if (follows) player.seek(done);
    else setWalk(codes.value.slice(0, done) + String(code), done);
    player.forward();
  });
  return true;
}

/** Where a puzzle gives no start, the knight may be put anywhere until it has leapt. */
export const mayPlace = (square: number) =>
  puzzling.value &&
  !knight.revealed.value &&
  givenStart.value === undefined &&
  step.value === 0 &&
  !board.value.holes.has(square);

/** Leaps, or says why not. */
export function walkTo(square: number): void {
  if ((square === here.value && !unplaced.value) || leapTo(square)) return;
  if (mayPlace(square)) {
    batch(() => {
      placeStart(square);
      knight.placed.value = true;
    });
    return;
  }
  const names = { square: nameOf(square), from: nameOf(here.value) };
  const visited = trail.value.visited(square, step.value);
  const why = visited ? "visited" : board.value.holes.has(square) ? "hole" : "far";
  notice.say(() => t(`knight-refused-${knight.revealed.value ? "revealed" : why}`, names));
}
