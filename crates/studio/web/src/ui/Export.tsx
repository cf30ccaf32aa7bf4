import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { Job } from "../api/job";
import { download, pngOf, rendered } from "../shared/files";
import type { Surface } from "../shared/surface";
import { Button, Drawer } from "./controls";
import { Trouble } from "./fields";
import { Working } from "./Working";

/** One of the library's pictures, which `--output` draws too. */
export interface Sheet {
  readonly caption: string;
  /** The file's name without its ending. */
  readonly name: string;
  /** Missing while there is nothing to draw. */
  readonly draw: ((job: Job) => Promise<string | undefined>) | undefined;
}

interface Props {
  sheets: readonly [Sheet, ...Sheet[]];
  surface: Surface | undefined;
  children?: ComponentChildren;
}

export function Export({ sheets, surface, children }: Props) {
  const job = useMemo(() => new Job(), []);
  const error = useSignal<string>();

  async function savePng(name: string, canvas: Promise<HTMLCanvasElement> | HTMLCanvasElement) {
    try {
      download(`${name}.png`, await pngOf(await canvas));
    } catch {
      error.value = "The browser could not make a PNG of this picture. Save it as SVG.";
    }
  }

  async function save({ name, draw }: Sheet, kind: "SVG" | "PNG") {
    error.value = undefined;
    const text = await draw?.(job);
    if (text === undefined) return;
    const svg = new Blob([text], { type: "image/svg+xml" });
    if (kind === "SVG") download(`${name}.svg`, svg);
    else await savePng(name, rendered(svg));
  }

  return (
    <Drawer title="Export">
      {sheets.map((sheet) => (
        <div class="line" key={sheet.caption}>
          <span>{sheet.caption}</span>
          {(["SVG", "PNG"] as const).map((kind) => (
            <Button
              key={kind}
              icon="download"
              label={`${sheet.caption} as ${kind}`}
              disabled={!sheet.draw}
              onClick={() => save(sheet, kind)}
            >
              {kind}
            </Button>
          ))}
        </div>
      ))}
      {surface && (
        <div class="line">
          <span>This view</span>
          <Button
            icon="download"
            label="This view as PNG"
            onClick={() => savePng(`${sheets[0].name}-view`, surface.snapshot())}
          >
            PNG
          </Button>
        </div>
      )}
      {children}
      <Working job={job} />
      <Trouble error={error.value ?? job.failure.value} />
    </Drawer>
  );
}
