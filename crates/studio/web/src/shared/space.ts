import {
  CanvasTexture,
  DirectionalLight,
  HemisphereLight,
  PerspectiveCamera,
  Raycaster,
  Scene,
  SRGBColorSpace,
  Vector2,
  WebGLRenderer,
} from "../three";
import type { Point } from "./pointer";
import { Surface, resize } from "./surface";

/** A surface in three dimensions. Making one throws where the browser has no WebGL. */
export abstract class Space extends Surface {
  protected readonly scene = new Scene();
  protected readonly camera = new PerspectiveCamera(26, 1, 1, 1000);
  private readonly renderer = new WebGLRenderer({ canvas: this.canvas, antialias: true, alpha: true });

  constructor() {
    super();
    // The lamp rides on the camera, so whatever faces the viewer is lit.
    const lamp = new DirectionalLight(0xffffff, 1.25);
    lamp.position.set(-0.5, 1.1, 1);
    this.camera.add(lamp, lamp.target);
    this.scene.add(this.camera, new HemisphereLight(0xffffff, 0xd0d0d8, 2.2));
    this.canvas.addEventListener("webglcontextrestored", () => (this.size.value = { ...this.size.value }));
  }

  /** Puts everything in its place for one frame. */
  protected abstract arrange(): void;

  override draw(): void {
    const { width, height } = this.size.value;
    const { density } = this;
    if (resize(this.canvas, width * density, height * density)) {
      this.renderer.setViewport(0, 0, this.canvas.width, this.canvas.height);
    }
    this.camera.aspect = width / height;
    this.camera.updateProjectionMatrix();
    this.arrange();
    this.renderer.render(this.scene, this.camera);
  }

  /** The line of sight through the pointer. */
  protected sight({ x, y }: Point) {
    const { width, height } = this.size.value;
    const caster = new Raycaster();
    caster.setFromCamera(new Vector2((2 * x) / width - 1, 1 - (2 * y) / height), this.camera);
    return caster.ray;
  }
}

export function textureOf(canvas: HTMLCanvasElement): CanvasTexture {
  return Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace, anisotropy: 4 });
}
