import type { ComponentChildren } from "preact";
import { t } from "../shared/language";
import { ARROWS } from "../shared/squares";
import { Button, Keys } from "../ui/controls";
import { Icon } from "../ui/icons";
import { useKeys } from "../ui/keys";
import type { Remark } from "../ui/messages";
import { Transport } from "../ui/Transport";
import { View } from "../ui/View";
import { WAYS, rollToward, rollsOf } from "./die";
import type { Game } from "./game";
import type { Table } from "./table";
import { SPEEDS } from "./walk";

function news(game: Game): Remark | undefined {
  const { last, player } = game.walk;
  const told: Remark | undefined = last.value && { tone: "plain", text: game.tell(last.value) };
  if (player.playing.value && player.step.value < player.length.value) return told;
  return game.verdict() ?? (game.editing.value ? undefined : told);
}

/** The verdict or the last roll, and why a click did nothing. Only advice gives way to that. */
function Caption({ game }: { game: Game }) {
  const [remark, notice] = [news(game), game.notice.text.value];
  const tone = remark?.tone ?? "plain";
  return (
    <div
      class={`status ${tone}`}
      role="status"
      aria-label={t("die-status")}
      aria-live={game.walk.player.playing.value ? "off" : "polite"}
    >
      {tone !== "plain" && <Icon name={tone} />}
      <span>
        {remark && <span class="news">{remark.text}</span>}
        {remark && notice && " "}
        {notice ? <span class="refusal">{notice}</span> : !remark && game.advice()}
      </span>
    </div>
  );
}

/** The board with its die, and what stands under it in both puzzles. */
export function Stage({ game, table }: { game: Game; table: Table | undefined }) {
  // Without WebGL there is no table to take the arrows.
  useKeys((event) => {
    const roll =
      table || event.target instanceof HTMLInputElement ? undefined : rollToward(ARROWS[event.key]);
    if (roll) game.roll(roll);
    return roll !== undefined;
  });
  return (
    <>
      <View surface={table} label={t("die-in-3d")} />
      <Caption game={game} />
      <Transport player={game.walk.player} noun={t("die-roll")} speeds={SPEEDS} />
    </>
  );
}

/** The tools, and the buttons that roll the die while none is in hand. */
export function Tools({ game, children }: { game: Game; children: ComponentChildren }) {
  return (
    <>
      {children}
      {!game.editing.value && (
        <div class="buttons rolls">
          {rollsOf("ludr").map((roll) => (
            <Button
              key={roll}
              submit
              icon={WAYS[roll]}
              label={t(`die-roll-${WAYS[roll]}`)}
              onClick={() => game.roll(roll)}
            />
          ))}
        </div>
      )}
    </>
  );
}

export function DieKeys() {
  return (
    <Keys
      keys={[
        ["← ↑ → ↓", t("die-key-arrows")],
        ["Enter", t("die-key-enter")],
      ]}
    />
  );
}
