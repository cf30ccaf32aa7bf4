import { computed, effect, signal, type ReadonlySignal } from "@preact/signals";
import { boardColours } from "../shared/appearance";
import { at, range } from "../shared/lists";
import { ease } from "../shared/player";
import { Space, textureOf } from "../shared/space";
import { ARROWS, columnOf, rowOf, shifted, squareAt, type Size } from "../shared/squares";
import { blankCanvas, resize } from "../shared/surface";
import {
  BoxGeometry,
  Group,
  InstancedMesh,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  Plane,
  PlaneGeometry,
  Quaternion,
  RoundedBoxGeometry,
  Vector3,
} from "../three";
import { ROLLS, SIDES, rollBetween, rollToward, rollsOf, type Roll, type Side } from "./die";
import { Floor, RIM } from "./floor";
import { MOST_SIDE, type Walk } from "./walk";

const DIE = 0.8;
const WALL = 0.3;
const UP = new Vector3(0, 1, 0);
/** The camera looks down from in front: steeply, so that the die hides little. */
const TOWARD_EYE = new Vector3(0, 1.35, 1).normalize();

/** How a face is turned from the front to its place, about x and about y. */
const FACING: Record<Side, readonly [number, number]> = {
  front: [0, 0],
  back: [0, 2],
  top: [-1, 0],
  right: [0, 1],
  bottom: [1, 0],
  left: [0, -1],
};

/** What differs between the puzzles of the rolling die. */
export interface Game {
  readonly walk: Walk;
  readonly walls: ReadonlySignal<readonly number[]>;
  /** Clicks and arrows edit the board, and do not roll the die. */
  readonly editing: ReadonlySignal<boolean>;
  paintFloor(floor: Floor): void;
  /** Draws a face's number on a canvas of 128 by 128. */
  paintFace(pen: CanvasRenderingContext2D, number: number): void;
  roll(roll: Roll): void;
  /** Edits a square, and gives what dragging on does to the next ones. */
  edit(square: number): (square: number) => void;
}

const tipping = (roll: Roll, part: number) =>
  new Quaternion().setFromAxisAngle(new Vector3(ROLLS[roll][1], 0, -ROLLS[roll][0]), (part * Math.PI) / 2);

/** A board with a die on it, in 3D. */
export class Table extends Space {
  private readonly pen = blankCanvas(1, 1);
  private readonly picture = textureOf(this.pen.canvas);
  private readonly floor = new Mesh(
    new PlaneGeometry().rotateX(-Math.PI / 2),
    new MeshBasicMaterial({ map: this.picture }),
  );
  private readonly slab = new Mesh(new BoxGeometry(), new MeshBasicMaterial());
  private readonly walls = new InstancedMesh(
    new BoxGeometry(0.94, WALL, 0.94),
    new MeshLambertMaterial(),
    MOST_SIDE ** 2,
  );
  private readonly die = new Group();
  private readonly shadow = new Mesh(
    new PlaneGeometry(1.3, 1.3).rotateX(-Math.PI / 2),
    new MeshBasicMaterial({ transparent: true, map: shadowTexture() }),
  );
  private readonly pointed = signal<number>();
  private dragging: ((square: number) => void) | undefined;

  constructor(private readonly game: Game) {
    super("Board in 3D");
    this.walls.frustumCulled = false;
    this.scene.add(this.floor, this.slab, this.walls, this.shadow, this.die);
    this.buildDie();
    const { canvas } = this;
    canvas.style.cursor = "pointer";
    canvas.addEventListener("pointerdown", (event) => this.down(event));
    canvas.addEventListener("pointermove", (event) => {
      const square = event.buttons === 1 ? this.squareUnder(event) : undefined;
      if (square === undefined || square === this.pointed.value) return;
      this.pointed.value = square;
      this.dragging?.(square);
    });
    effect(() => {
      canvas.style.touchAction = game.editing.value ? "none" : "manipulation";
    });
  }

  private get board(): Size {
    return this.game.walk.course.value.size;
  }

  private get cursor(): number {
    const square = this.pointed.value;
    return square !== undefined && square < this.board.width * this.board.height
      ? square
      : this.game.walk.here.value.square;
  }

  private middleOf(square: number, height: number): Vector3 {
    const { board } = this;
    return new Vector3(
      columnOf(board, square) + 0.5 - board.width / 2,
      height,
      rowOf(board, square) + 0.5 - board.height / 2,
    );
  }

  private buildDie(): void {
    this.die.add(
      new Mesh(new RoundedBoxGeometry(DIE, DIE, DIE, 4, 0.1), new MeshLambertMaterial({ color: "#e8492f" })),
    );
    for (const side of SIDES) {
      const pen = blankCanvas(128, 128);
      const map = textureOf(pen.canvas);
      const face = new Mesh(
        new PlaneGeometry(DIE * 0.86, DIE * 0.86).translate(0, 0, DIE / 2 + 0.004),
        new MeshBasicMaterial({ map, transparent: true }),
      );
      face.rotation.set((FACING[side][0] * Math.PI) / 2, (FACING[side][1] * Math.PI) / 2, 0);
      this.die.add(face);
      effect(() => {
        pen.clearRect(0, 0, 128, 128);
        pen.fillStyle = "#fff";
        this.game.paintFace(pen, this.game.walk.course.value.first.die[side]);
        map.needsUpdate = true;
      });
    }
  }

  /** Reading this redraws the floor if anything on it has changed, and not on each frame of a roll. */
  private readonly laid = computed(() => {
    const [width, height] = [this.board.width + 2 * RIM, this.board.height + 2 * RIM];
    const cell = 2 * Math.floor(Math.min(72, 900 / Math.max(width, height)));
    if (resize(this.pen.canvas, width * cell, height * cell)) this.picture.dispose();
    const floor = new Floor(this.pen, this.board);
    this.game.paintFloor(floor);
    if (this.keyed.value && this.game.editing.value) floor.outline(this.cursor, floor.colours.ink, 7);
    this.picture.needsUpdate = true;
    return { width, height };
  });

  private readonly attitudes = computed(() => {
    const attitudes = [new Quaternion()];
    for (const roll of rollsOf(this.game.walk.link.walk.value)) {
      attitudes.push(tipping(roll, 1).multiply(at(attitudes, attitudes.length - 1)));
    }
    return attitudes;
  });

  protected override arrange(): void {
    const { width, height } = this.laid.value;
    this.floor.scale.set(width, 1, height);
    this.slab.scale.set(width, 0.22, height);
    this.slab.position.y = -0.13;
    this.slab.material.color.set(boardColours.value.slab);
    this.walls.material.color.set(boardColours.value.wall);
    this.walls.count = this.game.walls.value.length;
    this.game.walls.value.forEach((square, index) => {
      this.walls.setMatrixAt(index, new Matrix4().setPosition(this.middleOf(square, WALL / 2)));
    });
    this.walls.instanceMatrix.needsUpdate = true;
    this.placeDie();
    this.frame(width / 2, height / 2);
  }

  private placeDie(): void {
    const { stops, player, link } = this.game.walk;
    const done = Math.min(player.done.value, stops.value.length - 1);
    const part = ease(player.position.value % 1);
    const [from, to] = [at(stops.value, done), stops.value[done + 1]];
    // Its middle swings about the edge on which it tips.
    const lift = DIE * Math.SQRT1_2 * Math.sin((Math.PI / 2) * (part + 0.5));
    this.die.position.copy(this.middleOf(from.square, lift));
    this.die.quaternion.copy(at(this.attitudes.value, done));
    if (to) {
      this.die.position.lerp(this.middleOf(to.square, lift), part);
      this.die.quaternion.premultiply(tipping(at(link.walk.value, done) as Roll, part));
    }
    this.shadow.position.copy(this.die.position).setY(0.01);
  }

  /** Steps the camera back until the whole board, and a die anywhere on it, is in sight. */
  private frame(right: number, near: number): void {
    const { camera } = this;
    const target = new Vector3(0, 0, near * 0.09);
    const rise = Math.tan((camera.fov * Math.PI) / 360) * 0.97;
    const up = TOWARD_EYE.clone().cross(new Vector3(1, 0, 0));
    const extremes = [
      new Vector3(right, -0.25, near),
      new Vector3(right, 0, -near),
      new Vector3(0, 1.1, 0.6 - near),
    ];
    const distances = extremes.map((extreme) => {
      const point = extreme.sub(target);
      return point.dot(TOWARD_EYE) + Math.max(point.x / camera.aspect, Math.abs(point.dot(up))) / rise;
    });
    camera.position.copy(target).addScaledVector(TOWARD_EYE, Math.max(8, ...distances));
    camera.lookAt(target);
    camera.near = camera.position.length() / 3;
    camera.updateProjectionMatrix();
  }

  protected override press(key: string): boolean {
    const { game, board } = this;
    const arrow = ARROWS[key];
    const roll = rollToward(arrow);
    if (game.editing.value && arrow) this.pointed.value = shifted(board, this.cursor, arrow) ?? this.cursor;
    else if (game.editing.value && (key === "Enter" || key === " ")) game.edit(this.cursor);
    else if (roll) game.roll(roll);
    else if (key === "Backspace") game.walk.player.back();
    else return false;
    return true;
  }

  private squareUnder(event: PointerEvent): number | undefined {
    const [top, ground] = [WALL, 0].map((height) => {
      const point = this.sight(event).intersectPlane(new Plane(UP, -height), new Vector3());
      if (!point) return undefined;
      return squareAt(
        this.board,
        Math.floor(point.x + this.board.width / 2),
        Math.floor(point.z + this.board.height / 2),
      );
    });
    return top !== undefined && this.game.walls.value.includes(top) ? top : ground;
  }

  private down(event: PointerEvent): void {
    const { game, board } = this;
    const square = event.button === 0 ? this.squareUnder(event) : undefined;
    this.dragging = undefined;
    if (square === undefined) return;
    if (game.editing.value) {
      this.pointed.value = square;
      this.dragging = game.edit(square);
      return;
    }
    // A click further off in the die's own row or column rolls it one square that way.
    const from = game.walk.here.value.square;
    const toward = shifted(board, from, [
      Math.sign(columnOf(board, square) - columnOf(board, from)),
      Math.sign(rowOf(board, square) - rowOf(board, from)),
    ]);
    const roll = rollBetween(board, from, toward ?? from);
    if (roll) game.roll(roll);
  }
}

function shadowTexture() {
  const pen = blankCanvas(64, 64);
  pen.fillStyle = "#00000009";
  for (const ring of range(14)) {
    pen.beginPath();
    pen.roundRect(ring + 2, ring + 2, 60 - 2 * ring, 60 - 2 * ring, 18 - ring);
    pen.fill();
  }
  return textureOf(pen.canvas);
}
