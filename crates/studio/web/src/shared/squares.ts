// The page numbers squares row by row from the top left, as both boards are drawn.

export interface Size {
  readonly width: number;
  readonly height: number;
}

export const columnOf = ({ width }: Size, square: number) => square % width;
export const rowOf = ({ width }: Size, square: number) => Math.floor(square / width);

export function squareAt({ width, height }: Size, column: number, row: number): number | undefined {
  return column >= 0 && column < width && row >= 0 && row < height ? row * width + column : undefined;
}

/** The square so many columns to the right and rows down, if the board has one. */
export const shifted = (size: Size, square: number, [right, down]: readonly [number, number]) =>
  squareAt(size, columnOf(size, square) + right, rowOf(size, square) + down);

/** `a` to `z`, then `aa`. */
export function fileName(column: number): string {
  const letter = String.fromCharCode(97 + (column % 26));
  return column < 26 ? letter : fileName(Math.floor(column / 26) - 1) + letter;
}

export const squareName = (size: Size, square: number) =>
  `${fileName(columnOf(size, square))}${size.height - rowOf(size, square)}`;

/** A name as gambol writes it. What people type is read by the server, which knows every spelling. */
export const SQUARE_NAME = /^([a-z]{1,3})([1-9]\d{0,3})$/;

export function namedSquare(size: Size, name: string): number | undefined {
  const [, file, rank] = SQUARE_NAME.exec(name) ?? [];
  if (file === undefined) return undefined;
  const column = Array.from(file).reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 96, 0) - 1;
  return squareAt(size, column, size.height - Number(rank));
}

/** a1 is dark. */
export const isDark = (size: Size, column: number, row: number) => (column + size.height - row) % 2 === 1;

export const ARROWS: Partial<Record<string, readonly [number, number]>> = {
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowLeft: [-1, 0],
  ArrowDown: [0, 1],
};

/** A map as the solvers read it: one line for each row, from the top. */
export function mapText(size: Size, cell: (square: number) => string, between: string): string {
  const row = (top: number) =>
    Array.from({ length: size.width }, (_, column) => cell(top * size.width + column));
  return Array.from({ length: size.height }, (_, top) => `${row(top).join(between)}\n`).join("");
}
