// Scanning a real cube, one face at a time. Only the cube that comes of it enters the document, as one step.
import { batch, computed, effect, signal } from "@preact/signals";
import { awaited, Job } from "../../api/job";
import type { Rgb } from "../../shared/appearance";
import { jumps } from "../../shared/history";
import { at, range } from "../../shared/lists";
import { watch } from "../../shared/watch";
import { ORDER, placeOf } from "../entering";
import { cube, player, set } from "../state";
import { FACES } from "../stickers";
import { samples, UPRIGHT, type Corners } from "./grid";
import { frame, wanted } from "./lens";
import { named, roughly } from "./naming";
import { photoOf, pixelsOf, rotated } from "./photos";

interface Shot {
  readonly photo?: CanvasRenderingContext2D;
  /** Where the grid was put on the photo. */
  readonly corners?: Corners;
  readonly colours?: readonly Rgb[];
}

const NONE: readonly Shot[] = ORDER.map(() => ({}));

/** The face that is being scanned, from 1 in the order of entry; 0 for none. */
export const place = signal(0);
export const source = signal<"camera" | "photos">("camera");
/** In the order of entry. */
export const shots = signal(NONE);
/** Why the last files were not taken. */
export const rejected = signal<{ name: string } | { count: number }>();

export const shot = computed(() => shots.value[place.value - 1] ?? {});

/** Photos of one cube are often framed alike, so a grid begins where the one before it was put. */
export const corners = computed(() =>
  source.value === "camera"
    ? UPRIGHT
    : (shots.value.slice(0, place.value).findLast((each) => each.corners)?.corners ?? UPRIGHT),
);

const all = computed(() => FACES.flatMap((face) => at(shots.value, placeOf(face) - 1).colours ?? []));

export const resolver = new Job("cube/show", () =>
  all.value.length === 54
    ? { position: JSON.stringify(all.value), form: "rgb" as const, brief: true }
    : undefined,
);

const firstUntaken = () => shots.value.findIndex(({ colours }) => !colours) + 1;

// Undo or a link shows another cube. The faces that were taken wait for the next scan.
effect(() => {
  watch(jumps);
  place.value = 0;
});

export function beginScan(): void {
  batch(() => {
    player.seek(cube.step.value);
    place.value = firstUntaken() || 1;
  });
}

export function endScan(): void {
  batch(() => {
    place.value = 0;
    shots.value = NONE;
    source.value = "camera";
    rejected.value = undefined;
  });
}

export function chooseCamera(id?: string): void {
  batch(() => {
    source.value = "camera";
    wanted.value = id === undefined ? {} : { id };
    rejected.value = undefined;
  });
}

export function change(changes: Shot): void {
  shots.value = shots.value.with(place.value - 1, { ...shot.value, ...changes });
}

export function rotate(): void {
  const { photo } = shot.value;
  if (photo) change({ photo: rotated(photo) });
}

/** Hands the stickers to the entry by hand, open at the first that is doubtful. These count from 1. */
function accept(facelets: string, doubtful: readonly number[] = []): void {
  const places = doubtful.map((sticker) => placeOf(at(FACES, Math.floor((sticker - 1) / 9))));
  batch(() => {
    set(facelets);
    cube.doubtful.value = doubtful.join(" ");
    cube.face.value = places.length > 0 ? Math.min(...places) : 1;
    endScan();
  });
}

export const acceptRoughly = () => accept(named(roughly(all.value), all.value));
export const acceptMended = (stickers: string) => accept(named(stickers, all.value, roughly(all.value)));

export async function take(): Promise<void> {
  const photo = source.value === "photos" ? shot.value.photo : undefined;
  batch(() => {
    change({ colours: samples(photo ? pixelsOf(photo) : frame(), corners.value) });
    place.value = firstUntaken() || place.value;
    rejected.value = undefined;
  });
  const reply = await resolver.run();
  if (reply && place.value > 0) accept(named(reply.facelets, all.value), reply.doubtful);
}

async function read(files: readonly File[]): Promise<void> {
  const photos: Shot[] = [];
  for (const file of files) {
    const photo = await photoOf(file).catch(() => undefined);
    if (!photo) {
      rejected.value = { name: file.name };
      return;
    }
    photos.push({ photo });
  }
  if (place.value === 0) return;
  const first = files.length === ORDER.length ? 0 : place.value - 1;
  const next = range(ORDER.length).map(
    (index) => photos[(index - first + ORDER.length) % ORDER.length] ?? at(shots.value, index),
  );
  batch(() => {
    shots.value = next;
    place.value = first + 1;
    source.value = "photos";
  });
}

/** Takes photos in the order of their names: all six, or fewer from this face on. */
export async function load(...files: File[]): Promise<void> {
  rejected.value = files.length > ORDER.length ? { count: files.length } : undefined;
  if (rejected.value) return;
  await awaited(read(files.toSorted((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }))));
}
