import { computed, effect, signal, type Signal } from "@preact/signals";
import { imageOf } from "../shared/files";
import { t } from "../shared/language";
import { blankCanvas } from "../shared/surface";
import { look, paste } from "./album";
import { knight } from "./state";

const MOST_MEGABYTES = 20;
/** A picture is kept at this side, which is enough for the largest cell on a dense screen. */
const SIDE = 400;

/** A picture from the user's own file. It stays in the browser, and only its pixels are kept. */
export class Picture {
  readonly pixels = computed(() => this.shown.value?.image);
  readonly error = computed(() => {
    const [refused, shown] = [this.refused.value, this.shown.value];
    if (refused) return t(`knight-picture-${refused.why}`, { file: refused.file, most: MOST_MEGABYTES });
    return shown && !shown.image ? t("knight-picture-lost") : undefined;
  });
  private readonly refused = signal<{ file: string; why: "large" | "unread" }>();
  private readonly decoded = signal<{ key: string; image?: HTMLImageElement }>();
  private readonly shown = computed(() =>
    this.decoded.value?.key === this.key.value ? this.decoded.value : undefined,
  );

  /** @param fills a square's picture is cropped to cover the square; the knight's is shown whole */
  constructor(
    readonly key: Signal<string>,
    private readonly fills: boolean,
  ) {
    effect(() => {
      this.refused.value = undefined;
      if (key.value !== "") void this.decode(key.value);
    });
  }

  async load(file: File): Promise<void> {
    if (file.size > MOST_MEGABYTES << 20) {
      this.refused.value = { file: file.name, why: "large" };
      return;
    }
    try {
      const image = await imageOf(file);
      const [wide, high] = [image.naturalWidth || SIDE, image.naturalHeight || SIDE];
      const scale = SIDE / (this.fills ? Math.min(wide, high) : Math.max(wide, high));
      const pen = blankCanvas(SIDE, SIDE);
      pen.imageSmoothingQuality = "high";
      pen.drawImage(image, (SIDE - wide * scale) / 2, (SIDE - high * scale) / 2, wide * scale, high * scale);
      this.key.value = paste(
        pen.canvas,
        Object.values(pictures).map(({ key }) => key.value),
      );
    } catch {
      this.refused.value = { file: file.name, why: "unread" };
    }
  }

  private async decode(key: string): Promise<void> {
    const image = await look(key).catch(() => undefined);
    if (key === this.key.value) this.decoded.value = { key, image };
  }
}

export const pictures = {
  horse: new Picture(knight.horse, false),
  light: new Picture(knight.light, true),
  dark: new Picture(knight.dark, true),
};
