import { call } from "../api/client";
import { squareAt, squareName, type Size } from "../shared/squares";
import { DraftField, type Complaint } from "./fields";

interface Props {
  label: string;
  board: Size;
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
    if (onEmpty && text.trim() === "") {
      onEmpty();
      return undefined;
    }
    const outcome = await call("page/square", { square: text });
    if ("failure" in outcome) return outcome.failure;
    const [file, rank] = outcome.reply;
    const square = squareAt(board, file, board.height - 1 - rank);
    if (square !== undefined) return onChange(square);
    return `That square is off the board, which runs from a1 to ${squareName(board, board.width - 1)}.`;
  }
  return (
    <DraftField label={label} value={value} accept={accept} error={error} placeholder={onEmpty && "any"} />
  );
}
