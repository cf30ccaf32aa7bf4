import { computed } from "@preact/signals";
import type { Floor } from "../die/floor";
import type { Game } from "../die/table";
import { at, range } from "../shared/lists";
import { disc } from "../shared/surface";
import { STAR, WALL, cells, edit, finished, hint, home, maze, notice, tool, walk, walls } from "./state";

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
  if (tool.value === "play" && !walk.player.playing.value && walk.player.done.value === maze.step.value) {
    const next = hint.value?.squares?.[maze.step.value + 1];
    for (const square of walk.onward.value)
      floor.outline(square, colours.accent, square === next ? 11 : 4, square !== next);
  }
  floor.track(walk.track.value);
}

export const game: Game = {
  walk,
  walls,
  editing: computed(() => tool.value !== "play"),
  paintFloor,
  paintFace(pen, number) {
    for (const pip of Array.from(at(PIPS, number), Number)) {
      disc(pen, 64 + 35 * ((pip % 3) - 1), 64 + 35 * (Math.floor(pip / 3) - 1), 14);
      pen.fill();
    }
  },
  roll(way) {
    const text = `With ${walk.here.value.die.top} on top, the die rolls only onto a ${walk.here.value.die.top} or a star.`;
    notice.value = walk.roll(way) || finished.value ? undefined : { tone: "plain", text };
  },
  edit(square) {
    edit(square);
    return edit;
  },
};
