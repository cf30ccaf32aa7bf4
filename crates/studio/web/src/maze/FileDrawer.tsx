import { batch, useSignal } from "@preact/signals";
import { useId } from "preact/hooks";
import { Job, awaited } from "../api/job";
import type { ListedMaze } from "../api/types";
import { MOST_SIDE } from "../die/walk";
import { download, textOf } from "../shared/files";
import { asPartOf } from "../shared/history";
import { t } from "../shared/language";
import { at } from "../shared/lists";
import { Button, Drawer, FileButton } from "../ui/controls";
import { drafts, type Draft } from "../ui/drafts";
import { TextField } from "../ui/fields";
import { Trouble, type Complaint } from "../ui/messages";
import { file, history, maze, take } from "./state";

/** No file of mazes that the studio shows comes near this many bytes. */
const MOST_BYTES = 1 << 20;

const reader = new Job(
  "page/mazes",
  () => (maze.typed.value.trim() === "" ? undefined : { maze: maze.typed.value }),
  { when: () => history.shown.value },
);

/** Why a maze of the file cannot be put on the board. */
function objection(listed: ListedMaze): Complaint {
  if ("fault" in listed) return listed.fault;
  const { grid } = listed.maze;
  return Math.max(grid.length, at(grid, 0).length) > MOST_SIDE
    ? t("maze-too-large", { name: listed.name, most: MOST_SIDE })
    : undefined;
}

/** Puts a maze of the file on the board, if it can be. */
function choose(index: number): void {
  const listed = reader.reply.value?.[index];
  batch(() => {
    if (listed && "maze" in listed && !objection(listed)) take(listed.name, listed.maze);
    maze.chosen.value = index;
    maze.own.value = true;
  });
}

/** Keeps the text, and shows the maze of it that was chosen before, or else the first that can be shown. */
function type(text: string, typing: object, wanted = maze.chosen.value): void {
  batch(() => {
    maze.typed.value = text;
    maze.own.value = true;
  });
  const reading = reader.answer().then((all) => {
    drafts.delete(draft);
    if (!all || !maze.own.value) return undefined;
    const fit = all.findIndex((listed) => !objection(listed));
    asPartOf(typing, () => choose(wanted >= 0 && wanted < all.length ? wanted : Math.max(0, fit)));
    return undefined;
  });
  const draft: Draft = () => reading;
  drafts.add(draft);
}

function Chooser({ all }: { all: readonly ListedMaze[] }) {
  const id = useId();
  return (
    <div class="field">
      <label class="label" for={id}>
        {t("maze-choose", { count: all.length })}
      </label>
      <select
        id={id}
        value={maze.own.value ? maze.chosen.value : ""}
        onChange={(event) => choose(Number(event.currentTarget.value))}
      >
        {!maze.own.value && <option value="" disabled />}
        {all.map((listed, index) => (
          <option key={index} value={index}>
            {index + 1}. {"name" in listed ? listed.name : t("maze-unreadable")}
          </option>
        ))}
      </select>
    </div>
  );
}

export function FileDrawer() {
  /** Why a file was not opened. It stands until the work changes. */
  const unopened = useSignal<{ of: unknown; why: () => string }>();

  async function open(chosen: File) {
    const refuse = (why: () => string) => (unopened.value = { of: history.state.value, why });
    const { name } = chosen;
    if (chosen.size > MOST_BYTES) {
      refuse(() => t("maze-file-too-large", { name }));
      return;
    }
    const text = await awaited(textOf(chosen));
    const opening = {};
    if (text === undefined) refuse(() => t("maze-file-not-text", { name }));
    else if (text.trim() === "") refuse(() => t("maze-file-empty", { name }));
    else asPartOf(opening, () => type(text, opening, -1));
  }

  // The last list stands in while the next is read, so that the field does not jump as one types.
  const outcome = reader.latest.value;
  const all = outcome && "reply" in outcome ? outcome.reply : [];
  const shown = all[maze.chosen.value];
  const fault = reader.failure.value ?? (shown && objection(shown)) ?? all.map(objection).find(Boolean);
  return (
    <Drawer title={t("maze-file")}>
      <div class="buttons">
        <FileButton label={t("maze-open")} onFile={open} />
        <Button
          submit
          icon="download"
          onClick={() => download("maze.txt", new Blob([file.value], { type: "text/plain" }))}
        >
          {t("maze-save")}
        </Button>
      </div>
      <Trouble error={unopened.value?.of === history.state.value ? unopened.value.why() : undefined} />
      {all.length > 1 && <Chooser all={all} />}
      <TextField
        label={t("maze-text")}
        rows={9}
        value={maze.own.value ? maze.typed.value : file.value}
        onChange={type}
        error={maze.own.value ? fault : undefined}
      />
      {maze.own.value && reader.failure.value?.status === "error" && (
        <Button onClick={() => type(maze.typed.value, {})}>{t("try-again")}</Button>
      )}
    </Drawer>
  );
}
