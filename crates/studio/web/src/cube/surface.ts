import { effect, signal } from "@preact/signals";
import { canvasFont } from "../shared/appearance";
import { at, clamp } from "../shared/lists";
import { ease } from "../shared/player";
import { listen, type Point, type Stroke } from "../shared/pointer";
import { Space, textureOf } from "../shared/space";
import { ARROWS } from "../shared/squares";
import { blankCanvas, centred } from "../shared/surface";
import { watch } from "../shared/watch";
import {
  Box3,
  type CanvasTexture,
  Group,
  Matrix4,
  Mesh,
  MeshLambertMaterial,
  PlaneGeometry,
  RoundedBoxGeometry,
  Vector2,
  Vector3,
} from "../three";
import { Arrows } from "./arrows";
import { entered } from "./entering";
import { colourAt, labels } from "./labels";
import { lit } from "./lesson";
import { coming, cube, facelets, player, turn } from "./state";
import { MATES, STICKERS, moveNamed, nameOf, type Axis, type Face, type Move } from "./stickers";

const QUARTER = Math.PI / 2;
const HOME = { around: 0.6, above: 0.5 };
/** Where the eye is while a face is entered: before it, and far enough aside that the top shows. */
const BEFORE: Record<Face, typeof HOME> = {
  F: { around: 0.3, above: 0.42 },
  R: { around: QUARTER + 0.3, above: 0.42 },
  B: { around: 2 * QUARTER + 0.3, above: 0.42 },
  L: { around: 3 * QUARTER + 0.3, above: 0.42 },
  U: { around: 0, above: QUARTER + 0.42 },
  D: { around: 0, above: 0.42 - QUARTER },
};
/** A layer that is let go before this much of a quarter turn falls back. */
const LEAST_TURN = 0.35;
const DIM = 0.2;
const BOUNDS = new Box3(new Vector3().setScalar(-1.5), new Vector3().setScalar(1.5));
const PLASTIC = "#15171c";
const AXES = [0, 1, 2] as const;

const unit = (axis: Axis) => new Vector3().setComponent(axis, 1);

const drawn = new Map<string, CanvasTexture>();

function stickerTexture({ fill, ink }: { fill: string; ink: string }, label: string): CanvasTexture {
  const font = canvasFont(58);
  const key = `${fill} ${label} ${font}`;
  let texture = drawn.get(key);
  if (!texture) {
    const pen = blankCanvas(128, 128);
    pen.fillStyle = fill;
    pen.roundRect(2, 2, 124, 124, 18);
    pen.fill();
    pen.fillStyle = ink;
    pen.font = font;
    centred(pen, label, 64, 64, 58);
    texture = textureOf(pen.canvas);
    drawn.set(key, texture);
  }
  return texture;
}

/** A layer in the hand: `pull` is how far the pointer moves, in pixels, to turn it by a quarter. */
interface Grip {
  readonly axis: Axis;
  readonly layer: number;
  readonly pull: Vector2;
}

/** The cube in 3D. Its pieces never leave their places: a layer swings, and the stickers are coloured anew. */
export class CubeSurface extends Space {
  private readonly pieces: { place: Vector3; group: Group }[] = [];
  private readonly paints = STICKERS.map(() => new MeshLambertMaterial({ transparent: true }));
  private readonly eye = signal(HOME);
  private readonly held = signal<Move>();
  private readonly arrows = new Arrows();

  constructor() {
    super();
    this.build();
    this.scene.add(this.arrows);
    this.canvas.style.cursor = "grab";
    listen(this.canvas, {
      stroke: (from) => this.grasp(from),
      look: (right, down) => this.look(right / 130, down / 130),
    });
    this.canvas.addEventListener("dblclick", () => this.goHome());
    // The words for a move hold only from the front, so a new solution brings the eye back there.
    effect(() => {
      watch(cube.solution);
      this.goHome();
    });
  }

  private goHome(): void {
    this.eye.value = entered.value ? BEFORE[entered.value[0]] : HOME;
  }

  private build(): void {
    const [body, plastic] = [
      new RoundedBoxGeometry(1, 1, 1, 3, 0.08),
      new MeshLambertMaterial({ color: PLASTIC }),
    ];
    const square = new PlaneGeometry(0.87, 0.87);
    for (const mates of MATES.filter((stickers, index) => stickers[0] === index)) {
      const place = new Vector3(...at(STICKERS, at(mates, 0)).piece);
      const block = new Mesh(body, plastic);
      block.position.copy(place);
      const group = new Group().add(block);
      for (const index of mates) {
        const { normal, across, down } = at(STICKERS, index);
        const sticker = new Mesh(square, at(this.paints, index));
        const out = new Vector3(...normal);
        sticker.setRotationFromMatrix(
          new Matrix4().makeBasis(new Vector3(...across), new Vector3(...down).negate(), out),
        );
        sticker.position.copy(place).addScaledVector(out, 0.505);
        group.add(sticker);
      }
      this.pieces.push({ place, group });
      this.scene.add(group);
    }
  }

  protected override arrange(): void {
    const written = labels(facelets.value, cube.labels.value, cube.notation.value);
    this.paints.forEach((paint, index) => {
      paint.map = stickerTexture(colourAt(facelets.value, index), at(written, index));
      paint.color.setScalar(lit.value?.has(index) === false ? DIM : 1);
    });
    const next = coming.value;
    const part = ease(player.position.value % 1);
    const swing = this.held.value ?? (next === undefined ? undefined : moveNamed(next));
    const angle = (swing?.quarters ?? 0) * QUARTER * (this.held.value ? 1 : part);
    for (const { place, group } of this.pieces) {
      const axis = swing?.axis ?? 0;
      group.setRotationFromAxisAngle(
        unit(axis),
        swing?.layers.includes(place.getComponent(axis)) ? angle : 0,
      );
    }
    this.arrows.show(this.held.value || entered.value ? undefined : swing, angle);
    const { around, above } = this.eye.value;
    const distance = Math.max(12.4, 12 / this.camera.aspect);
    this.camera.position.setFromSphericalCoords(distance, QUARTER - above, around);
    // Past the pole, the back face is on top.
    this.camera.up.setFromSphericalCoords(1, -above, around);
    this.camera.lookAt(0, 0, 0);
  }

  protected override press(key: string): boolean {
    const arrow = ARROWS[key];
    if (arrow) this.look(arrow[0] * 0.26, arrow[1] * 0.26);
    else if (key === "Home") this.goHome();
    return arrow !== undefined || key === "Home";
  }

  private look(right: number, down: number): void {
    const { around, above } = this.eye.value;
    this.eye.value = { around: around - right, above: clamp(above + down, -2, 2) };
  }

  private onScreen(point: Vector3): Vector2 {
    const { x, y } = point.clone().project(this.camera);
    return new Vector2((x * this.size.value.width) / 2, (-y * this.size.value.height) / 2);
  }

  /** The two layers that can be turned by the point under the pointer; none beside the cube. */
  private grips(from: Point): Grip[] {
    const point = this.sight(from).intersectBox(BOUNDS, new Vector3());
    if (!point) return [];
    const facing = AXES.reduce((a, b) =>
      Math.abs(point.getComponent(b)) > Math.abs(point.getComponent(a)) ? b : a,
    );
    const normal = unit(facing).multiplyScalar(Math.sign(point.getComponent(facing)));
    return AXES.filter((axis) => axis !== facing).map((axis) => ({
      axis,
      layer: clamp(Math.round(point.getComponent(axis)), -1, 1),
      pull: this.onScreen(point.clone().addScaledVector(unit(axis).cross(normal), 2.2)).sub(
        this.onScreen(point),
      ),
    }));
  }

  private grasp(from: Point): Stroke | undefined {
    const grips = entered.value ? [] : this.grips(from);
    if (grips.length === 0) return undefined;
    player.seek(cube.step.value);
    let grip: Grip | undefined;
    return {
      move: (to) => {
        const moved = new Vector2(to.x - from.x, to.y - from.y);
        const along = ({ pull }: Grip) => Math.abs(moved.dot(pull)) / pull.length();
        // The first few pixels choose the layer, and it stays chosen.
        grip ??= grips.reduce((a, b) => (along(b) > along(a) ? b : a));
        const quarters = clamp(moved.dot(grip.pull) / grip.pull.lengthSq(), -2, 2);
        this.held.value = { axis: grip.axis, layers: [grip.layer], quarters };
      },
      end: (done) => this.letGo(done),
    };
  }

  private letGo(done: boolean): void {
    const held = this.held.value;
    this.held.value = undefined;
    if (!done || !held || Math.abs(held.quarters) < LEAST_TURN) return;
    const amount = Math.max(1, Math.round(Math.abs(held.quarters)));
    const name = nameOf(held.axis, at(held.layers, 0), amount * Math.sign(held.quarters));
    // A half turn is always shown clockwise, so one made the other way is shown as already done.
    const part = held.quarters / moveNamed(name).quarters;
    turn(name, part < 0 ? 1 : Math.min(1, part));
  }
}
