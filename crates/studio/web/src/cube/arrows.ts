// The arrows that lie on a layer and show which way it turns next.
import { textureOf } from "../shared/space";
import { blankCanvas } from "../shared/surface";
import { Group, Matrix4, Mesh, MeshBasicMaterial, PlaneGeometry, Vector3 } from "../three";
import type { Move } from "./stickers";

/** Dark, with a white rim, so that it stands out on every colour. A half turn has two heads. */
function paintOf(heads: 1 | 2): MeshBasicMaterial {
  const pen = blankCanvas(384, 128);
  const shape = new Path2D(`M28 64H350M304 22l48 42-48 42${heads === 2 ? "M240 22l48 42-48 42" : ""}`);
  pen.lineCap = pen.lineJoin = "round";
  for (const [colour, width] of [
    ["#ffffff", 36],
    ["#15171c", 21],
  ] as const) {
    pen.strokeStyle = colour;
    pen.lineWidth = width;
    pen.stroke(shape);
  }
  return new MeshBasicMaterial({ map: textureOf(pen.canvas), transparent: true, depthWrite: false });
}

/** One on each side of the layer, so that some are in sight from anywhere. */
export class Arrows extends Group {
  private readonly paints = [paintOf(1), paintOf(2)] as const;
  private readonly sides = [0, 1, 2, 3].map(() => new Mesh(new PlaneGeometry(2.55, 0.85), this.paints[0]));

  constructor() {
    super();
    for (const side of this.sides) side.renderOrder = 1;
    this.add(...this.sides);
  }

  /** @param angle how far the layer has swung */
  show(move: Move | undefined, angle: number): void {
    this.visible = move !== undefined;
    if (!move) return;
    const axis = new Vector3().setComponent(move.axis, 1);
    const middle = move.layers.reduce((sum, layer) => sum + layer, 0) / move.layers.length;
    this.sides.forEach((side, quarter) => {
      const out = new Vector3()
        .setComponent((move.axis + 1) % 3, 1)
        .applyAxisAngle(axis, (quarter * Math.PI) / 2);
      const way = axis.clone().cross(out).multiplyScalar(Math.sign(move.quarters));
      side.setRotationFromMatrix(new Matrix4().makeBasis(way, out.clone().cross(way), out));
      side.position.copy(out).multiplyScalar(1.53).addScaledVector(axis, middle);
      side.material = this.paints[Math.abs(move.quarters) === 2 ? 1 : 0];
    });
    this.setRotationFromAxisAngle(axis, angle);
  }
}
