import type { ComponentChildren } from "preact";
import { ARROWS } from "../shared/squares";
import { Button, Status, type Remark } from "../ui/controls";
import { Transport, useKeys } from "../ui/Transport";
import { View } from "../ui/View";
import { rollToward } from "./die";
import type { Game, Table } from "./table";
import { SPEEDS } from "./walk";

const BUTTONS = [
  ["l", "left"],
  ["u", "up"],
  ["d", "down"],
  ["r", "right"],
] as const;

interface Props {
  game: Game;
  table: Table | undefined;
  remark: Remark;
  /** The tools. */
  children: ComponentChildren;
}

/** The board with its die, and what stands round it in both puzzles. */
export function Stage({ game, table, remark, children }: Props) {
  useKeys((event) => {
    // The arrows roll the die from anywhere but a control that needs them.
    const roll = event.target instanceof HTMLInputElement ? undefined : rollToward(ARROWS[event.key]);
    if (roll && !game.editing.value) game.roll(roll);
    return roll !== undefined && !game.editing.value;
  });
  return (
    <section class="stage" aria-label="The board">
      <div class="toolbar">
        {children}
        {!game.editing.value && (
          <div class="buttons">
            {BUTTONS.map(([roll, way]) => (
              <Button key={roll} icon={way} label={`Roll ${way}`} onClick={() => game.roll(roll)} />
            ))}
          </div>
        )}
      </div>
      <View surface={table} />
      <Status name="Die" remark={remark} />
      <Transport player={game.walk.player} noun="Roll" speeds={SPEEDS} />
    </section>
  );
}

export const KEYS = [
  ["← ↑ → ↓", "roll the die; with another tool, choose a square of the board"],
  ["Enter", "use the tool on the chosen square"],
] as const;
