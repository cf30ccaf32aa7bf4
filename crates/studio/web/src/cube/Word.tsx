import type { Ref } from "preact";
import { t } from "../shared/language";
import { Icon } from "../ui/icons";
import { spelt } from "./labels";
import { cube } from "./state";

interface Props {
  name: string;
  word: string;
  note?: string;
  onPlay: () => void;
  button?: Ref<HTMLButtonElement>;
  current?: boolean;
}

/** A row of a list of words, which plays its word. */
export function Word({ name, word, note, onPlay, button, current }: Props) {
  return (
    <li>
      <button
        type="button"
        class="word"
        title={t("cube-play-word")}
        aria-current={current || undefined}
        ref={button}
        onClick={onPlay}
      >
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
