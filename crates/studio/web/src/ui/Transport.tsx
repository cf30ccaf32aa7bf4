import { figure, t } from "../shared/language";
import type { Player } from "../shared/player";
import { Button } from "./controls";
import { chord, useKeys } from "./keys";

function playerKey(player: Player, key: string): boolean {
  if (key === "KeyP") player.toggle();
  else if (key === "Comma") player.back();
  else if (key === "Period") player.forward();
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
      <output aria-label={t("place")} aria-live="off" style={{ "--digits": String(length).length }}>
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
  useKeys((event) => playerKey(player, chord(event)));
  const [atFirst, atLast] = [player.step.value === 0, player.step.value === player.length.value];
  const playing = player.playing.value;
  return (
    <div class="transport" role="group" aria-label={t("playback")}>
      <div class="buttons">
        <Button icon="first" label={t("to-start")} disabled={atFirst} onClick={() => player.seek(0)} />
        <Button icon="back" label={t("step-back")} disabled={atFirst} onClick={() => player.back()} />
        <Button
          primary
          icon={playing ? "pause" : "play"}
          label={t(playing ? "pause" : "play")}
          disabled={player.length.value === 0}
          onClick={() => player.toggle()}
        />
        <Button icon="forward" label={t("step-forward")} disabled={atLast} onClick={() => player.forward()} />
        <Button icon="last" label={t("to-end")} disabled={atLast} onClick={() => player.seek(Infinity)} />
      </div>
      <Scrubber player={player} noun={noun} />
      <select
        aria-label={t("speed")}
        value={player.speed.value}
        onChange={(event) => (player.speed.value = Number(event.currentTarget.value))}
      >
        {[...new Set([...speeds, player.speed.value])]
          .sort((a, b) => a - b)
          .map((speed) => (
            <option key={speed} value={speed}>
              {t("per-second", { speed: figure(speed) })}
            </option>
          ))}
      </select>
    </div>
  );
}
