// What the board points out: legal leaps, accessibility, the end, a hint, a proof's squares, bad starts and the cursor.
import { canvasFont } from "../shared/appearance";
import { at } from "../shared/lists";
import { namedSquare } from "../shared/squares";
import { centred, disc, flagAt } from "../shared/surface";
import { lookout } from "./outlook";
import { pictures } from "./pictures";
import { breach, hintedSquare } from "./puzzle";
import { DETAIL, type Scene } from "./scene";
import { stuck } from "./solving";
import { end, knight, player, puzzling, solution, solver, tool, unplaced } from "./state";
import { stuckStarts } from "./survey";

/** Fills the pen's path so that what is under it shows through. */
function wash(pen: CanvasRenderingContext2D, alpha: number): void {
  pen.globalAlpha = alpha;
  pen.fill();
  pen.globalAlpha = 1;
}

/** The legal leaps, and the accessibility of each free square. */
export function choices(scene: Scene): void {
  const { pen, done, colours, trail } = scene;
  const { cell } = scene.frame;
  const access = knight.access.value && cell >= 16;
  const walking =
    tool.value === "walk" &&
    !player.playing.value &&
    scene.landed &&
    !unplaced.value &&
    !knight.revealed.value;
  const legal = walking ? trail.onward(at(trail.squares, done), done) : [];
  const ring = (square: number) => disc(pen, scene.x(square), scene.y(square), cell * (access ? 0.33 : 0.17));
  if (pictures.light.pixels.value ?? pictures.dark.pixels.value) {
    // No one ink can be read on every picture.
    pen.fillStyle = colours.paper;
    scene.inSight(0, (square) => {
      if (legal.includes(square)) ring(square);
      else if (access && scene.free(square))
        disc(pen, scene.x(square), scene.y(square), Math.max(7, cell * 0.23));
      else return;
      pen.fill();
    });
  }
  pen.strokeStyle = pen.fillStyle = colours.accent;
  pen.lineWidth = Math.max(1.5, cell / 28);
  for (const square of legal) {
    ring(square);
    pen.stroke();
    wash(pen, 0.22);
  }
  if (!access) return;
  const pixels = Math.max(10, cell * 0.3);
  pen.font = canvasFont(pixels, 500);
  pen.fillStyle = colours.ink;
  scene.inSight(0, (square) => {
    if (scene.free(square))
      centred(
        pen,
        String(trail.onward(square, scene.begun).length),
        scene.x(square),
        scene.y(square),
        pixels,
      );
  });
}

/** Tints the starts from which the rule gets stuck, and folds a corner of each, which no counter covers. */
export function warnings(scene: Scene): void {
  const [{ pen }, { cell }] = [scene, scene.frame];
  const side = Math.max(2, cell);
  pen.fillStyle = scene.colours.signal;
  for (const square of stuckStarts.value) {
    const [left, top] = [scene.x(square) - side / 2, scene.y(square) - side / 2];
    pen.globalAlpha = cell < DETAIL ? 1 : 0.3;
    pen.fillRect(left, top, side, side);
    pen.globalAlpha = 1;
    if (cell < DETAIL) continue;
    pen.beginPath();
    pen.moveTo(left, top);
    pen.lineTo(left + side * 0.4, top);
    pen.lineTo(left, top + side * 0.4);
    pen.fill();
  }
}

/** Crosses out the squares that the rule left unvisited. */
function crosses(scene: Scene): void {
  const [{ pen }, arm] = [scene, scene.frame.cell * 0.3];
  pen.beginPath();
  scene.inSight(0, (square) => {
    if (!scene.free(square)) return;
    const [x, y] = [scene.x(square), scene.y(square)];
    for (const sign of [1, -1]) {
      pen.moveTo(x - arm, y - sign * arm);
      pen.lineTo(x + arm, y + sign * arm);
    }
  });
  pen.globalAlpha = 0.55;
  pen.stroke();
  pen.globalAlpha = 1;
}

export function marks(scene: Scene, cursor: number | undefined): void {
  const { pen, colours, x, y } = scene;
  const cell = Math.max(DETAIL, scene.frame.cell);
  const box = (square: number) => {
    pen.beginPath();
    pen.roundRect(x(square) - cell * 0.45, y(square) - cell * 0.45, cell * 0.9, cell * 0.9, cell / 9);
    pen.stroke();
  };
  pen.fillStyle = pen.strokeStyle = colours.signal;
  pen.lineWidth = Math.max(2, cell / 18);
  const proof = puzzling.value ? solution.reply.value : (lookout.reply.value ?? solver.reply.value);
  const blamed = proof?.squares?.flatMap((name) => namedSquare(scene.board, name) ?? []);
  for (const square of blamed ?? (breach.value ? [breach.value.clue.square] : [])) {
    box(square);
    wash(pen, 0.25);
  }
  if (end.value !== undefined) flagAt(pen, x(end.value) + cell * 0.05, y(end.value) - cell / 2, cell / 2);
  if (stuck.value && scene.frame.cell >= DETAIL) crosses(scene);
  pen.strokeStyle = colours.accent;
  if (hintedSquare.value !== undefined) box(hintedSquare.value);
  pen.strokeStyle = colours.ink;
  if (cursor !== undefined) box(cursor);
}
