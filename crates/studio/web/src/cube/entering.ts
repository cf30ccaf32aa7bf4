// Entering a real cube, one face at a time.
import { batch, computed } from "@preact/signals";
import { after, cube, player, set } from "./state";
import { BLANK, FACES, type Face } from "./stickers";

/** The faces in the order of entry, each with the one that is on top while it is read. */
export const ORDER: readonly (readonly [Face, Face])[] = [
  ["F", "U"],
  ["R", "U"],
  ["B", "U"],
  ["L", "U"],
  ["U", "B"],
  ["D", "F"],
];

export const entered = computed(() => ORDER[cube.face.value - 1]);

export const placeOf = (face: Face) => ORDER.findIndex(([front]) => front === face) + 1;

export function enter(face: Face): void {
  batch(() => {
    player.seek(cube.step.value);
    cube.face.value = placeOf(face);
  });
}

/** Goes on with a cube that is half entered, or else clears all but the centres, which tell how to hold it. */
export function beginEntry(): void {
  const unfinished = firstUnfinished();
  if (unfinished) {
    enter(unfinished);
    return;
  }
  batch(() => {
    set(FACES.map((face) => BLANK.repeat(4) + face + BLANK.repeat(4)).join(""));
    cube.face.value = 1;
  });
}

export const firstUnfinished = (): Face | undefined =>
  ORDER.find(([face]) =>
    after(cube.step.value)
      .slice(9 * FACES.indexOf(face), 9 * FACES.indexOf(face) + 9)
      .includes(BLANK),
  )?.[0];
