import { call } from "../api/client";
import { awaited } from "../api/job";
import { jumps } from "../shared/history";
import { t } from "../shared/language";
import { squareAt, squareName, type Size } from "../shared/squares";
import { DraftField } from "./fields";
import type { Complaint } from "./messages";

interface Props {
  label: string;
  /** A function, since the board may change while the text is being read. */
  board: () => Size;
  value: string;
  /** Takes the square, or says why not. */
  onChange: (square: number) => Complaint;
  /** Without this, the field cannot be left empty. */
  onEmpty?: () => void;
  error?: Complaint;
}

/** A square in any spelling that the command line takes. */
export function SquareField({ label, board, value, onChange, onEmpty, error }: Props) {
  async function accept(text: string): Promise<Complaint> {
    if (onEmpty && ["", t("any-square")].includes(text.trim().toLowerCase())) {
      onEmpty();
      return undefined;
    }
    const before = jumps.value;
    const outcome = await awaited(call("page/square", { square: text }));
    if (jumps.value !== before) return undefined;
    if ("failure" in outcome) return outcome.failure;
    const [[file, rank], size] = [outcome.reply, board()];
    const square = squareAt(size, file, size.height - 1 - rank);
    return square === undefined
      ? t("off-board", { last: squareName(size, size.width - 1) })
      : onChange(square);
  }
  const placeholder = onEmpty && t("any-square");
  return <DraftField label={label} value={value} accept={accept} error={error} placeholder={placeholder} />;
}
