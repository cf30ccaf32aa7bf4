import { computed, signal } from "@preact/signals";
import { boardColours } from "../shared/appearance";
import { t } from "../shared/language";
import { at } from "../shared/lists";
import { ease } from "../shared/player";
import { listen, type Point, type Stroke } from "../shared/pointer";
import { Space, textureOf } from "../shared/space";
import { ARROWS, columnOf, rowOf, shifted, squareAt, type Size } from "../shared/squares";
import { blankCanvas, resize } from "../shared/surface";
import {
  BoxGeometry,
  InstancedMesh,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  Plane,
  PlaneGeometry,
  Quaternion,
  Vector3,
} from "../three";
import { rollBetween, rollToward, rollsOf, type Roll } from "./die";
import { Floor, RIM } from "./floor";
import type { Game } from "./game";
import { DIE, decal, dieShadow, solidDie, tipping } from "./solid";
import { MOST_SIDE } from "./walk";

const WALL = 0.3;
const UP = new Vector3(0, 1, 0);
/** The camera looks down from in front: steeply and from afar, so that the die hides no number. */
const TOWARD_EYE = new Vector3(0, 2.8, 1).normalize();
const FIELD_OF_VIEW = 16;

/** The keyboard's cursor. It is drawn over everything, and in two colours so that it shows on any. */
function cursorMark() {
  const pen = blankCanvas(128, 128);
  pen.roundRect(10, 10, 108, 108, 12);
  for (const [colour, width] of [
    ["#fff", 18],
    ["#111", 9],
  ] as const) {
    pen.strokeStyle = colour;
    pen.lineWidth = width;
    pen.stroke();
  }
  const mark = decal(pen, 1.04);
  mark.material.depthTest = false;
  mark.renderOrder = 1;
  return mark;
}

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
  private readonly die;
  private readonly shadow = dieShadow();
  private readonly mark = cursorMark();
  private readonly pointed = signal<number>();

  constructor(private readonly game: Game) {
    super();
    this.die = solidDie((pen, side) => game.paintFace(pen, game.walk.course.value.first.die[side]));
    this.camera.fov = FIELD_OF_VIEW;
    this.walls.frustumCulled = false;
    this.scene.add(this.floor, this.slab, this.walls, this.shadow, this.die, this.mark);
    this.canvas.style.cursor = "pointer";
    listen(this.canvas, { tap: (point) => this.tap(point), stroke: (from) => this.stroke(from) });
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

  /** Reading this redraws the floor if anything on it has changed, and not on each frame of a roll. */
  private readonly laid = computed(() => {
    const [width, height] = [this.board.width + 2 * RIM, this.board.height + 2 * RIM];
    const cell = 2 * Math.floor(Math.min(72, 900 / Math.max(width, height)));
    if (resize(this.pen.canvas, width * cell, height * cell)) this.picture.dispose();
    this.game.paintFloor(new Floor(this.pen, this.board));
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
    this.mark.visible = this.keyed.value && this.game.editing.value;
    this.mark.position.copy(
      this.middleOf(this.cursor, this.game.walls.value.includes(this.cursor) ? WALL : 0),
    );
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
    const target = new Vector3(0, 0, near * 0.04);
    const rise = Math.tan((camera.fov * Math.PI) / 360) * 0.985;
    const up = TOWARD_EYE.clone().cross(new Vector3(1, 0, 0));
    const extremes = [
      new Vector3(right, -0.25, near),
      new Vector3(right, 0, -near),
      new Vector3(0, 1, 0.6 - near),
    ];
    const distances = extremes.map((extreme) => {
      const point = extreme.sub(target);
      return point.dot(TOWARD_EYE) + Math.max(point.x / camera.aspect, Math.abs(point.dot(up))) / rise;
    });
    camera.position.copy(target).addScaledVector(TOWARD_EYE, Math.max(14, ...distances));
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

  private squareUnder(pointer: Point): number | undefined {
    const [top, ground] = [WALL, 0].map((height) => {
      const point = this.sight(pointer).intersectPlane(new Plane(UP, -height), new Vector3());
      if (!point) return undefined;
      return squareAt(
        this.board,
        Math.floor(point.x + this.board.width / 2),
        Math.floor(point.z + this.board.height / 2),
      );
    });
    return top !== undefined && this.game.walls.value.includes(top) ? top : ground;
  }

  private stroke(from: Point): Stroke | undefined {
    if (!this.game.editing.value) return undefined;
    let use: ((square: number) => void) | undefined;
    let last: number | undefined;
    const move = (to: Point) => {
      const square = this.squareUnder(to);
      if (square === undefined || square === last) return;
      this.pointed.value = last = square;
      (use ??= this.game.drag(square))(square);
    };
    move(from);
    return { move };
  }

  private tap(point: Point): void {
    const { game, board } = this;
    const [from, square] = [game.walk.here.value.square, this.squareUnder(point)];
    if (square === undefined) return;
    if (game.editing.value) {
      this.pointed.value = square;
      game.edit(square);
      return;
    }
    // A click further off in the die's own row or column rolls it one square that way.
    const toward = shifted(board, from, [
      Math.sign(columnOf(board, square) - columnOf(board, from)),
      Math.sign(rowOf(board, square) - rowOf(board, from)),
    ]);
    const roll = rollBetween(board, from, toward ?? from);
    if (roll) game.roll(roll);
    else game.notice.say(() => t("die-not-in-line"));
  }
}
