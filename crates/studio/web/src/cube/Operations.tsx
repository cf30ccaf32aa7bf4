import { signal } from "@preact/signals";
import type { ReplyOf } from "../api/client";
import { Job } from "../api/job";
import { counted } from "../shared/lists";
import { Button, Choice, Drawer, Status, Switch, bound, type Remark } from "../ui/controls";
import { TextField, Trouble } from "../ui/fields";
import { Icon } from "../ui/icons";
import { Working } from "../ui/Working";
import { spelt } from "./labels";
import { cube, demonstrate, limits, position } from "./state";

function Word({ name, word, note }: { name: string; word: string; note?: string }) {
  return (
    <li>
      <button type="button" class="word" title="Play it on a solved cube" onClick={() => demonstrate(word)}>
        <b>{name}</b>
        <span>
          <code>{spelt(word, cube.notation.value)}</code>
          {note && <code class="note">{note}</code>}
        </span>
        <Icon name="play" />
      </button>
    </li>
  );
}

const loader = new Job();
const table = signal<ReplyOf<"cube/method">>();

export function Operations() {
  async function load() {
    table.value ??= await loader.run("cube/method", {});
  }
  return (
    <Drawer title="Table of operations" onOpen={load}>
      <Working job={loader} />
      <Trouble error={loader.failure.value} />
      {table.value?.bound !== undefined && (
        <p class="note">
          With these, the Kvant method solves any cube in at most {table.value.bound} turns. Click one to
          watch it.
        </p>
      )}
      <ul class="words" aria-label="Operations">
        {table.value?.operations.map(({ name, moves, cycles }) => (
          <Word key={name} name={name} word={moves} note={cycles} />
        ))}
      </ul>
    </Drawer>
  );
}

/** More words than this are counted and not listed. */
const MOST_LISTED = 200;

const finder = new Job();
const wanted = {
  effect: signal(""),
  moves: signal(""),
  ignore: signal(""),
  metric: signal("htm"),
  all: signal(false),
};
const found = signal<{ words: string[]; remark: Remark }>();

async function find(): Promise<void> {
  found.value = undefined;
  const reply = await finder.run("cube/find", {
    position: wanted.effect.value.trim() || position.value,
    moves: wanted.moves.value.trim() || undefined,
    ignore: wanted.ignore.value.trim() || undefined,
    metric: wanted.metric.value,
    all: wanted.all.value,
    memory: limits.memory.value.trim() || undefined,
  });
  if (!reply) return;
  const { words, length, reason } = reply;
  const listed = words.length > MOST_LISTED ? ` The first ${MOST_LISTED} are listed.` : "";
  const text =
    reason ?? `${counted(words.length, "shortest word")} of ${counted(length ?? 0, "move")}.${listed}`;
  found.value = { words: words.slice(0, MOST_LISTED), remark: { tone: reason ? "bad" : "good", text } };
}

export function Finder() {
  return (
    <Drawer title="Find an operation">
      <TextField
        label="Wanted effect"
        placeholder="the cube as it is, or (1 6 7)"
        error={finder.errorIn("position")}
        {...bound(wanted.effect)}
      />
      <div class="row">
        <TextField
          label="Allowed moves"
          placeholder="any, or R U M2"
          error={finder.errorIn("moves")}
          {...bound(wanted.moves)}
        />
        <TextField
          label="Ignored pieces"
          placeholder="none, or edges"
          error={finder.errorIn("ignore")}
          {...bound(wanted.ignore)}
        />
      </div>
      <Choice
        label="Count"
        options={[
          ["htm", "Face turns"],
          ["qtm", "Quarters"],
          ["stm", "Slice turns"],
        ]}
        {...bound(wanted.metric)}
      />
      <div class="buttons">
        <Button primary onClick={find}>
          Find
        </Button>
        <Switch label="Every shortest word" {...bound(wanted.all)} />
      </div>
      <Working job={finder} />
      <Trouble error={finder.errorBesides("position", "moves", "ignore")} />
      <Status name="Finder" remark={found.value?.remark} />
      <ul class="words" aria-label="Words">
        {found.value?.words.map(
          (word, index) => word && <Word key={word} name={String(index + 1)} word={word} />,
        )}
      </ul>
    </Drawer>
  );
}
