// The die itself in 3D, and its shadow.
import { effect } from "@preact/signals";
import { range } from "../shared/lists";
import { textureOf } from "../shared/space";
import { blankCanvas } from "../shared/surface";
import {
  Group,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  PlaneGeometry,
  Quaternion,
  RoundedBoxGeometry,
  Vector3,
} from "../three";
import { ROLLS, SIDES, type Roll, type Side } from "./die";

/** Its edge, in cells. A larger die would hide the number on the square behind it. */
export const DIE = 0.7;

/** How a face is turned from the front to its place, about x and about y. */
const FACING: Record<Side, readonly [number, number]> = {
  front: [0, 0],
  back: [0, 2],
  top: [-1, 0],
  right: [0, 1],
  bottom: [1, 0],
  left: [0, -1],
};

export const tipping = (roll: Roll, part: number) =>
  new Quaternion().setFromAxisAngle(new Vector3(ROLLS[roll][1], 0, -ROLLS[roll][0]), (part * Math.PI) / 2);

/** A face is painted again whenever a signal that `paint` has read changes. */
export function solidDie(paint: (pen: CanvasRenderingContext2D, side: Side) => void): Group {
  const die = new Group().add(
    new Mesh(new RoundedBoxGeometry(DIE, DIE, DIE, 4, 0.09), new MeshLambertMaterial({ color: "#e8492f" })),
  );
  for (const side of SIDES) {
    const pen = blankCanvas(128, 128);
    const map = textureOf(pen.canvas);
    const face = new Mesh(
      new PlaneGeometry(DIE * 0.86, DIE * 0.86).translate(0, 0, DIE / 2 + 0.004),
      new MeshBasicMaterial({ map, transparent: true }),
    );
    face.rotation.set((FACING[side][0] * Math.PI) / 2, (FACING[side][1] * Math.PI) / 2, 0);
    die.add(face);
    effect(() => {
      pen.clearRect(0, 0, 128, 128);
      pen.fillStyle = "#fff";
      paint(pen, side);
      map.needsUpdate = true;
    });
  }
  return die;
}

/** A square picture that lies flat. */
export const decal = (pen: CanvasRenderingContext2D, side: number) =>
  new Mesh(
    new PlaneGeometry(side, side).rotateX(-Math.PI / 2),
    new MeshBasicMaterial({ transparent: true, map: textureOf(pen.canvas) }),
  );

export function dieShadow() {
  const pen = blankCanvas(64, 64);
  pen.fillStyle = "#00000009";
  for (const ring of range(14)) {
    pen.beginPath();
    pen.roundRect(ring + 2, ring + 2, 60 - 2 * ring, 60 - 2 * ring, 18 - ring);
    pen.fill();
  }
  return decal(pen, 1.6 * DIE);
}
