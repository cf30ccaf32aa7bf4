import { useEffect } from "preact/hooks";
import type { Player } from "../shared/player";
import { Button } from "./controls";

/** Hears the keys that are pressed anywhere but in a field, while its component is on the page. */
export function useKeys(handle: (event: KeyboardEvent) => boolean): void {
  useEffect(() => {
    const listener = (event: KeyboardEvent) => {
      const typing =
        event.target instanceof Element && event.target.matches("input[type=text], textarea, select");
      if (!typing && !event.defaultPrevented && !event.altKey && handle(event)) event.preventDefault();
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, [handle]);
}

function playerKey(player: Player, event: KeyboardEvent): boolean {
  // Keys are known by their place, so that a Russian layout works too.
  const key = `${event.ctrlKey || event.metaKey ? "Ctrl+" : ""}${event.shiftKey ? "Shift+" : ""}${event.code}`;
  if (key === "KeyP") player.toggle();
  else if (["Comma", "Ctrl+KeyZ"].includes(key)) player.back();
  else if (["Period", "Ctrl+KeyY", "Ctrl+Shift+KeyZ"].includes(key)) player.forward();
  else return false;
  return true;
}

function Scrubber({ player, noun }: { player: Player; noun: string }) {
  const [step, length] = [player.step.value, player.length.value];
  return (
    <>
      <input
        type="range"
        aria-label={noun}
        min={0}
        max={length}
        value={step}
        disabled={length === 0}
        onInput={(event) => player.seek(event.currentTarget.valueAsNumber)}
      />
      <output aria-label="Place" aria-live="off" style={{ minWidth: `${2 * String(length).length + 2}ch` }}>
        {step} / {length}
      </output>
    </>
  );
}

export function Transport({
  player,
  noun,
  speeds,
}: {
  player: Player;
  noun: string;
  speeds: readonly number[];
}) {
  useKeys((event) => playerKey(player, event));
  const [atFirst, atLast] = [player.step.value === 0, player.step.value === player.length.value];
  const playing = player.playing.value;
  return (
    <div class="transport" role="group" aria-label="Playback">
      <div class="buttons">
        <Button icon="first" label="To the start" disabled={atFirst} onClick={() => player.seek(0)} />
        <Button icon="back" label="Step back" disabled={atFirst} onClick={() => player.back()} />
        <Button
          primary
          icon={playing ? "pause" : "play"}
          label={playing ? "Pause" : "Play"}
          disabled={player.length.value === 0}
          onClick={() => player.toggle()}
        />
        <Button icon="forward" label="Step forward" disabled={atLast} onClick={() => player.forward()} />
        <Button icon="last" label="To the end" disabled={atLast} onClick={() => player.seek(Infinity)} />
      </div>
      <Scrubber player={player} noun={noun} />
      <select
        aria-label="Speed"
        value={player.speed.value}
        onChange={(event) => (player.speed.value = Number(event.currentTarget.value))}
      >
        {[...new Set([...speeds, player.speed.value])]
          .sort((a, b) => a - b)
          .map((speed) => (
            <option key={speed} value={speed}>
              {speed.toLocaleString("en")} / s
            </option>
          ))}
      </select>
    </div>
  );
}

export function UndoRedo({ player }: { player: Player }) {
  return (
    <>
      <Button icon="undo" disabled={player.step.value === 0} onClick={() => player.back()}>
        Undo
      </Button>
      <Button
        icon="redo"
        disabled={player.step.value === player.length.value}
        onClick={() => player.forward()}
      >
        Redo
      </Button>
    </>
  );
}
