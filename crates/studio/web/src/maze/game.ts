import { computed } from "@preact/signals";
import { WAYS } from "../die/die";
import type { Floor } from "../die/floor";
import type { Game } from "../die/game";
import { touch } from "../shared/appearance";
import { t } from "../shared/language";
import { at, range } from "../shared/lists";
import { disc } from "../shared/surface";
import { hinted, solver, verdict } from "./solving";
import { STAR, WALL, cells, edit, finished, home, maze, notice, walk, walls } from "./state";

/** The pips of each number, on a grid of three by three. */
const PIPS = ["", "4", "08", "048", "0268", "02468", "023568"];

function star({ pen, x, y }: Floor, square: number): void {
  pen.beginPath();
  for (const point of range(10)) {
    const [angle, radius] = [(point * Math.PI) / 5, point % 2 === 0 ? 27 : 11.5];
    pen.lineTo(x(square) + radius * Math.sin(angle), y(square) + 2 - radius * Math.cos(angle));
  }
  pen.fill();
}

function paintFloor(floor: Floor): void {
  const { pen, colours } = floor;
  floor.squares((square) => (cells.value[square] === WALL ? colours.hole : undefined));
  floor.names(
    (column) => String(column + 1),
    (row) => String(row + 1),
  );
  Array.from(cells.value).forEach((cell, square) => {
    pen.fillStyle = colours.ink;
    if (cell === STAR) star(floor, square);
    else if (cell !== WALL) floor.write(square, cell, 46, colours.ink);
  });
  floor.outline(home.value, colours.signal, 7);
  if (
    maze.tool.value === "play" &&
    !walk.player.playing.value &&
    walk.player.done.value === maze.step.value
  ) {
    const next = hinted.value;
    for (const square of walk.onward.value)
      floor.outline(square, colours.accent, square === next ? 11 : 4, square !== next);
  }
  floor.track(walk.track.value);
}

function advice(): string {
  const tool = maze.tool.value;
  if (tool === "play") return t("maze-advice-play");
  const { rolls, unique } = solver.reply.value ?? {};
  const said = [t("maze-advice-edit", { pointer: touch.value ? "finger" : "mouse" })];
  if (rolls !== undefined) said.push(t(unique ? "maze-one-shortest" : "maze-many-shortest", { rolls }));
  return said.join(" ");
}

export const game: Game = {
  walk,
  walls,
  editing: computed(() => maze.tool.value !== "play"),
  notice,
  paintFloor,
  paintFace(pen, number) {
    for (const pip of Array.from(at(PIPS, number), Number)) {
      disc(pen, 64 + 35 * ((pip % 3) - 1), 64 + 35 * (Math.floor(pip / 3) - 1), 14);
      pen.fill();
    }
  },
  roll(way) {
    if (walk.roll(way) || finished.value) return;
    notice.say(() => t("maze-barred", { top: walk.here.value.die.top }));
  },
  edit,
  drag: () => edit,
  verdict,
  tell(way) {
    const { square, die } = walk.here.value;
    return t("maze-told", {
      number: maze.step.value,
      way: t(`die-way-${WAYS[way]}`),
      cell: at(cells.value, square).replace(STAR, "star"),
      top: die.top,
    });
  },
  advice,
};
