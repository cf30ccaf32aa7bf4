// One frame of the board, layer by layer. It touches only the squares in sight.
import { canvasFont } from "../shared/appearance";
import { fileName, isDark } from "../shared/squares";
import { centred } from "../shared/surface";
import { MARGIN } from "./camera";
import { horse } from "./horse";
import { choices, marks, warnings } from "./marks";
import { Overview } from "./overview";
import { pictures } from "./pictures";
import { plates } from "./plates";
import { DETAIL, type Scene } from "./scene";
import { knight, unplaced } from "./state";
import { line, visits } from "./tracks";

let overview: Overview | undefined;

export function paint(scene: Scene, cursor: number | undefined): void {
  const { pen, frame, board } = scene;
  const [left, top] = [Math.max(frame.left, MARGIN), Math.max(frame.top, 0)];
  const right = Math.min(frame.left + board.width * frame.cell, frame.width - MARGIN);
  const bottom = Math.min(frame.top + board.height * frame.cell, frame.height - MARGIN);
  pen.clearRect(0, 0, frame.width, frame.height);
  pen.lineCap = pen.lineJoin = "round";
  pen.save();
  pen.beginPath();
  pen.roundRect(left, top, right - left, bottom - top, Math.min(8, frame.cell / 5));
  pen.clip();
  pen.fillStyle = scene.colours.light;
  pen.fill();
  if (frame.cell < DETAIL) {
    fromAfar(scene);
    warnings(scene);
  } else {
    squares(scene);
    warnings(scene);
    if (knight.line.value) line(scene);
    visits(scene);
    choices(scene);
    plates(scene);
  }
  marks(scene, cursor);
  pen.restore();
  const { x, y } = scene.knight;
  if (!unplaced.value && x >= left && x <= right && y >= top && y <= bottom) horse(scene);
  names(scene, left, top, right, bottom);
}

function fromAfar({ pen, trail, board, done, frame: { left, top, cell } }: Scene): void {
  if (overview?.trail !== trail) overview = new Overview(trail);
  pen.imageSmoothingEnabled = cell < 1;
  pen.drawImage(overview.showing(done + 1), left, top, board.width * cell, board.height * cell);
}

function squares(scene: Scene): void {
  const { pen, board, colours } = scene;
  const { left, top, cell } = scene.frame;
  const [light, dark] = [pictures.light.pixels.value, pictures.dark.pixels.value];
  pen.fillStyle = colours.dark;
  scene.inSight(0, (square, column, row) => {
    const [x, y] = [Math.round(left + column * cell), Math.round(top + row * cell)];
    const [wide, high] = [Math.round(left + (column + 1) * cell) - x, Math.round(top + (row + 1) * cell) - y];
    const shaded = isDark(board, column, row);
    const picture = shaded ? dark : light;
    if (board.holes.has(square)) {
      pen.fillStyle = colours.hole;
      pen.fillRect(x, y, wide, high);
      pen.fillStyle = colours.dark;
    } else if (picture) pen.drawImage(picture, x, y, wide, high);
    else if (shaded) pen.fillRect(x, y, wide, high);
  });
}

/** The names of files and ranks, thinned out until they do not touch. */
function names(scene: Scene, left: number, top: number, right: number, bottom: number): void {
  const { pen, board, frame } = scene;
  const every = (room: number) => [1, 2, 5, 10, 20, 50, 100, 200].find((n) => n * frame.cell >= room) ?? 500;
  pen.fillStyle = scene.colours.label;
  pen.font = canvasFont(12, 500);
  for (let column = 0, stride = every(board.width > 26 ? 32 : 14); column < board.width; column += stride) {
    const x = scene.x(column);
    if (x >= left && x <= right) centred(pen, fileName(column), x, bottom + MARGIN / 2, 12);
  }
  const pixels = board.height > 99 ? 9 : 12;
  pen.font = canvasFont(pixels, 500);
  for (let stride = every(18), rank = stride; rank <= board.height; rank += stride) {
    const y = scene.y((board.height - rank) * board.width);
    if (y >= top && y <= bottom) centred(pen, String(rank), left - MARGIN / 2, y, pixels);
  }
}
