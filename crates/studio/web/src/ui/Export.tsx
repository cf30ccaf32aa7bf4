import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { ReplyOf, Route } from "../api/client";
import type { Job } from "../api/job";
import { download, pngOf, rendered } from "../shared/files";
import { t } from "../shared/language";
import type { Surface } from "../shared/surface";
import { Button, Drawer } from "./controls";
import { JobReport, Trouble } from "./messages";

type Picture = { [R in Route]: ReplyOf<R> extends string ? R : never }[Route];

/** One of the library's pictures, which `--output` draws too. */
export interface Sheet {
  readonly caption: string;
  /** The file's name without its ending. */
  readonly name: string;
  /** Its buttons are disabled while it has nothing to ask. */
  readonly job: { [R in Picture]: Job<R> }[Picture];
  /** Why there is nothing to draw, where that is not plain. */
  readonly lack?: string;
}

interface Props {
  sheets: readonly [Sheet, ...Sheet[]];
  surface: Surface | undefined;
  children?: ComponentChildren;
}

export function Export({ sheets, surface, children }: Props) {
  /** The picture of which the browser could make no PNG. */
  const tooLarge = useSignal<string>();

  async function save({ name, job }: Sheet, kind: "SVG" | "PNG") {
    const text = await job.run();
    if (text === undefined) return;
    const svg = new Blob([text], { type: "image/svg+xml" });
    try {
      if (kind === "SVG") download(`${name}.svg`, svg);
      else download(`${name}.png`, await pngOf(await rendered(svg)));
    } catch {
      tooLarge.value = text;
    }
  }

  return (
    <Drawer title={t("export")}>
      {sheets.map((sheet) => (
        <div class="sheet" key={sheet.caption}>
          <div class="line">
            <span>{sheet.caption}</span>
            {(["SVG", "PNG"] as const).map((kind) => (
              <Button
                key={kind}
                submit
                icon="download"
                label={t("export-as", { what: sheet.caption, kind })}
                disabled={!sheet.job.ready.value}
                onClick={() => save(sheet, kind)}
              >
                {kind}
              </Button>
            ))}
          </div>
          {!sheet.job.ready.value && sheet.lack && <p class="note">{sheet.lack}</p>}
          <JobReport job={sheet.job} />
          {tooLarge.value && tooLarge.value === sheet.job.reply.value && (
            <Trouble error={t("export-no-png")} />
          )}
        </div>
      ))}
      {surface && (
        <div class="line">
          <span>{t("export-view")}</span>
          <Button
            icon="download"
            label={t("export-as", { what: t("export-view"), kind: "PNG" })}
            onClick={async () => download(`${sheets[0].name}-view.png`, await pngOf(surface.snapshot()))}
          >
            PNG
          </Button>
        </div>
      )}
      {children}
    </Drawer>
  );
}
