// Written from the Rust types by `npm run types`. Do not edit.

export interface Routes {
  "cube/solve": { request: CubeSolveRequest; reply: CubeSolveReply };
  "cube/show": { request: CubeShowRequest; reply: CubeShowReply };
  "cube/scramble": { request: CubeScrambleRequest; reply: CubeScrambleReply };
  "cube/cases": { request: CubeCasesRequest; reply: CubeCasesReply };
  "cube/sheet": { request: CubeSheetRequest; reply: CubeSheetReply };
  "cube/find": { request: CubeFindRequest; reply: CubeFindReply };
  "cube/method": { request: CubeMethodRequest; reply: CubeMethodReply };
  "cube/check": { request: CubeCheckRequest; reply: CubeCheckReply };
  "cube/group": { request: CubeGroupRequest; reply: CubeGroupReply };
  "cube/rewrite": { request: CubeRewriteRequest; reply: CubeRewriteReply };
  "page/cube.svg": { request: CubeShowRequest; reply: string };
  "page/goal": { request: CubeGoalRequest; reply: CubeGoalReply };
  "knight/tour": { request: KnightTourRequest; reply: KnightTourReply };
  "knight/at": { request: KnightAtRequest; reply: KnightAtReply };
  "knight/count": { request: KnightCountRequest; reply: KnightCountReply };
  "knight/list": { request: KnightListRequest; reply: KnightListReply };
  "knight/check": { request: KnightCheckRequest; reply: KnightCheckReply };
  "knight/puzzle": { request: KnightPuzzleRequest; reply: KnightPuzzleReply };
  "knight/survey": { request: KnightSurveyRequest; reply: KnightSurveyReply };
  "page/tour.svg": { request: KnightTourRequest; reply: string };
  "page/clues": { request: KnightSheetRequest; reply: KnightSheetReply };
  "page/sheet.svg": { request: KnightSheetRequest; reply: string };
  "page/survey.svg": { request: KnightPlotRequest; reply: string };
  "roll/solve": { request: RollSolveRequest; reply: RollSolveReply };
  "roll/new": { request: RollNewRequest; reply: RollNewReply };
  "roll/check": { request: RollCheckRequest; reply: RollCheckReply };
  "roll/validate": { request: RollValidateRequest; reply: RollValidateReply };
  "roll/package/files": { request: RollPackageFilesRequest; reply: RollPackageFilesReply };
  "roll/maze/solve": { request: MazeSolveRequest; reply: MazeSolveReply };
  "roll/maze/new": { request: MazeNewRequest; reply: MazeNewReply };
  "page/mazes": { request: MazeSolveRequest; reply: Array<ListedMaze> };
  "page/roll.svg": { request: RollSolveRequest; reply: string };
  "page/maze.svg": { request: MazeSolveRequest; reply: string };
  "page/maze-solution.svg": { request: MazeSolveRequest; reply: string };
  "page/square": { request: TypedSquare; reply: [number, number] };
  "page/tour": { request: KnightTourRequest; reply: CodedTour };
}

export type CodedTour = { closed: boolean, moves?: string, unique?: boolean, squares?: Array<Square>,
/**
 * How the command ended.
 */
status: Status,
/**
 * A stable word for programs, such as `twisted_corner`.
 */
code?: string,
/**
 * A sentence for people.
 */
reason?: string, };

export type CubeCase = {
/**
 * Such as `Aa`, `OLL 21` or `Pi 3.12`.
 */
name: string,
/**
 * The 54 stickers of one of its positions.
 */
facelets: string,
/**
 * Face turns that make that of a solved cube.
 */
scramble: string, };

export type CubeCasesReply = {
/**
 * The name of the goal that solves them, unless that is the whole solved cube.
 */
goal?: string,
/**
 * In the order of their names, without the solved one.
 */
cases: Array<CubeCase>,
/**
 * How the command ended.
 */
status: Status,
/**
 * A stable word for programs, such as `twisted_corner`.
 */
code?: string,
/**
 * A sentence for people.
 */
reason?: string, };

export type CubeCasesRequest = {
/**
 * `f2l`, `oll`, `pll`, `coll`, `cmll`, `ell`, `zbll` or `1lll`.
 */
set: string,
/**
 * The letters of the scrambles.
 */
notation: CubeNotation, };

export type CubeCheckReply = {
/**
 * The claim as it was given.
 */
input: string,
/**
 * A sentence on how it was read, where that may be unexpected.
 */
note?: string,
/**
 * The name that it gives the word.
 */
name?: string,
/**
 * The word, with its names and brackets written out.
 */
moves: string,
/**
 * The word's true effect, relative to the centres.
 */
cycles: string,
/**
 * If it is wrong, the effect that was claimed, multiplied out.
 */
claimed?: string,
/**
 * The pieces that the word takes elsewhere, or turns otherwise, than was claimed.
 */
pieces: Array<string>,
/**
 * How the command ended.
 */
status: Status,
/**
 * A stable word for programs, such as `twisted_corner`.
 */
code?: string,
/**
 * A sentence for people.
 */
reason?: string, };

export type CubeCheckRequest = {
/**
 * `WORD ~ EFFECT` or `NAME = WORD ~ EFFECT`, as it is printed or in TeX.
 */
claim: string,
/**
 * The moves of the names that the word may use.
 */
names: { [key in string]: string },
/**
 * `moves` or `russian`, if the word's alphabet is not to be told from the text.
 */
form?: CubeForm,
/**
 * The letters of the reply's `moves`.
 */
notation: CubeNotation, };

export type CubeDetail = {
/**
 * Its length, without its free turns of U.
 */
length: number,
/**
 * The seconds that it takes the hands of a model. A machine's solution has none.
 */
fingers?: number,
/**
 * What it costs, where moves have costs.
 */
cost?: number,
/**
 * The word as a commutator, if it is a three-cycle that can be written so.
 */
commutator?: string,
/**
 * With `neutral`, the face that plays the part of D, such as that of the cross.
 */
side?: string,
/**
 * With `neutral`, the rotations after the word that would bring the goal to its usual side.
 */
rotation?: string,
/**
 * For an x-cross, the edge of the pair that is solved.
 */
slot?: string, };

export type CubeDevice = "cpu" | "gpu";

export type CubeFindReply = {
/**
 * The position as it was given.
 */
input: string,
/**
 * What stood beside the position on its line, such as a number or a case's name.
 */
label?: string,
/**
 * A sentence on how the position was read, where that may be unexpected.
 */
note?: string,
/**
 * How it was read.
 */
form: CubeForm,
/**
 * Its 54 stickers, as the cube is held at the end of the input.
 */
facelets: string,
/**
 * The metric of the lengths.
 */
metric: CubeMetric,
/**
 * One shortest word, or the list that was asked for. After `gave_up`, the best so far, if any.
 */
words: Array<string>,
/**
 * The length of the first.
 */
length?: number,
/**
 * Whether it is proven that no word is shorter than the first.
 */
optimal?: boolean,
/**
 * How many the list has.
 */
count?: number,
/**
 * More about each of its first thousand.
 */
details?: Array<CubeDetail>,
/**
 * When the length or time allowed did not suffice: no word is shorter than this.
 */
lower_bound?: number,
/**
 * The pieces that make the effect impossible, where some are to blame.
 */
pieces?: Array<string>,
/**
 * How the command ended.
 */
status: Status,
/**
 * A stable word for programs, such as `twisted_corner`.
 */
code?: string,
/**
 * A sentence for people.
 */
reason?: string,
/**
 * The word as a commutator, if it is a three-cycle that can be written so.
 */
commutator?: string,
/**
 * With `neutral`, the face that plays the part of D, such as that of the cross.
 */
side?: string,
/**
 * With `neutral`, the rotations after the word that would bring the goal to its usual side.
 */
rotation?: string,
/**
 * For an x-cross, the edge of the pair that is solved.
 */
slot?: string, };

export type CubeFindRequest = {
/**
 * What the words are to make of a solved cube, in any [`Form`]. A sticker that does not matter is `?`.
 */
position: string,
/**
 * The form of `position`, if it is not to be told from the text.
 */
form?: CubeForm,
/**
 * The order of the faces in a sticker string, if not `URFDLB`.
 */
face_order?: string,
/**
 * Round brackets hold moves that are made on the inverse (NISS).
 */
niss: boolean,
/**
 * The only moves allowed, such as `R U M2`. By default the faces, and in `stm` the slices too.
 */
moves?: string,
/**
 * How moves are counted: `htm` (the default), `qtm` or `stm`.
 */
metric?: string,
/**
 * Pieces that may end anywhere: names, numbers as in `(7 8)[1 2]`, `corners`, `edges`, `centres`, `twists` and `flips`.
 */
ignore?: string,
/**
 * A goal by its name, such as `cross` or `oll`.
 */
goal?: string,
/**
 * The only pieces that must be solved.
 */
keep?: string,
/**
 * Pieces that need only be oriented, in any order among their places.
 */
orient?: string,
/**
 * Groups of pieces that may stand for each other, such as `UF UB, UR UL`.
 */
alike?: string,
/**
 * The goal may be on any side, and in any colour.
 */
neutral: boolean,
/**
 * A turn of U before and after is free.
 */
auf: boolean,
/**
 * List the words that are up to this much longer than the shortest too.
 */
extra?: number,
/**
 * List only the first so many. Without `extra`, the search deepens until it has them.
 */
best?: number,
/**
 * The order of the list.
 */
sort?: CubeSort,
/**
 * Stickers and a `KPattern` say where the centres must go too, as typed moves do.
 */
centres: boolean,
/**
 * List every shortest word.
 */
all: boolean,
/**
 * The greatest length allowed, in the metric.
 */
max_length?: number,
/**
 * The most memory for tables, such as `2G`. It is `256M` by default.
 */
memory?: string,
/**
 * The letters of the words.
 */
notation: CubeNotation,
/**
 * Seconds after which to stop.
 */
time?: number, };

export type CubeFlaw = {
/**
 * The first that holds of `twisted_corner`, `flipped_edge` and `swapped_pieces`.
 */
code: string,
/**
 * A sentence for people, on all of them.
 */
reason: string,
/**
 * The places of the suspects: on a scrambled cube, every piece of the kind that is at fault.
 */
pieces: Array<string>, };

export type CubeForm = "link" | "rgb" | "kpattern" | "reid" | "cycles" | "stickers" | "russian" | "moves";

export type CubeGoalReply = {
/**
 * 54 stickers, with `?` for those that do not matter.
 */
pattern: string, };

export type CubeGoalRequest = { goal: string, };

export type CubeGroupReply = {
/**
 * A sentence on how the position was read, or on why the depths end early.
 */
note?: string,
/**
 * The generators as they were read.
 */
generators: Array<string>,
/**
 * The number of its positions, with their centres.
 */
order: string,
/**
 * Whether it holds the position.
 */
contains?: boolean,
/**
 * The metric of the depths.
 */
metric: CubeMetric,
/**
 * The number of positions at each distance, from 0.
 */
depths?: Array<string>,
/**
 * Whether those are all of them.
 */
complete?: boolean,
/**
 * How the command ended.
 */
status: Status,
/**
 * A stable word for programs, such as `twisted_corner`.
 */
code?: string,
/**
 * A sentence for people.
 */
reason?: string, };

export type CubeGroupRequest = {
/**
 * Its generators: moves such as `R U`, and words in brackets or between commas. By default the
 * faces, and in `stm` the slices too.
 */
moves?: string,
/**
 * A position that it may hold, in any [`Form`].
 */
contains?: string,
/**
 * The form of `contains`, if it is not to be told from the text.
 */
form?: CubeForm,
/**
 * The order of the faces in a sticker string, if not `URFDLB`.
 */
face_order?: string,
/**
 * Count the positions at each distance from solved.
 */
depths: boolean,
/**
 * How moves are counted: `htm` (the default), `qtm` or `stm`.
 */
metric?: string,
/**
 * The most memory for the count, such as `4G`. It is `1G` by default.
 */
memory?: string,
/**
 * Seconds after which to stop the count.
 */
time?: number,
/**
 * The letters of the generators.
 */
notation: CubeNotation, };

export type CubeLengths = {
/**
 * Turns of a face by any angle. A slice is two.
 */
htm: number,
/**
 * Quarter turns of a face.
 */
qtm: number,
/**
 * Turns of a face or a slice by any angle.
 */
stm: number,
/**
 * Moves of any kind, rotations too.
 */
etm: number, };

export type CubeMethod = "fast" | "optimal" | "kvant";

export type CubeMethodReply = {
/**
 * No cube takes the method more face turns than this: the sum of the stages' worst cases.
 */
bound?: number,
/**
 * The five stages.
 */
stages: Array<CubeStageSummary>,
/**
 * The table of operations.
 */
operations: Array<CubeOperation>,
/**
 * How the command ended.
 */
status: Status,
/**
 * A stable word for programs, such as `twisted_corner`.
 */
code?: string,
/**
 * A sentence for people.
 */
reason?: string, };

export type CubeMethodRequest = {
/**
 * The letters of each operation's `moves`.
 */
notation: CubeNotation,
/**
 * Search for the operations afresh, which takes minutes, instead of using the built-in table.
 */
regenerate: boolean,
/**
 * With `regenerate`, the most memory for the search's tables, such as `2G`.
 */
memory?: string,
/**
 * With `regenerate`, seconds after which to give up.
 */
time?: number, };

export type CubeMetric = "htm" | "qtm" | "stm" | "axial" | "axial-qtm";

export type CubeNotation = "latin" | "russian";

export type CubeNumberedPiece = {
/**
 * Its number in the article: 1 to 8 for a corner, 1 to 12 for an edge.
 */
number: number,
/**
 * The place where it belongs, such as `UFR`.
 */
name: string,
/**
 * The place where it is.
 */
place: string,
/**
 * The indices of its stickers in `facelets`, clockwise from the one that measures its orientation.
 */
stickers: Array<number>, };

export type CubeOperation = {
/**
 * `A1` and `A2` are the article's; `P1`, `P2`… place corners, and `T1`, `T2`… twist them.
 */
name: string,
/**
 * The word, in the request's letters.
 */
moves: string,
/**
 * The word in Russian letters.
 */
russian: string,
/**
 * Its effect.
 */
cycles: string,
/**
 * How many face turns it is.
 */
length: number, };

export type CubeOwnCase = {
/**
 * The cube to solve, in any [`Form`].
 */
position: string,
/**
 * By default its label, or else its number.
 */
name?: string, };

export type CubeRewriteReply = {
/**
 * The moves as they were given.
 */
input: string,
/**
 * What stood beside them on their line, such as a number or a case's name.
 */
label?: string,
/**
 * A sentence on how they were read, where that may be unexpected.
 */
note?: string,
/**
 * The result.
 */
moves: string,
/**
 * Its length.
 */
lengths: CubeLengths,
/**
 * How the command ended.
 */
status: Status,
/**
 * A stable word for programs, such as `twisted_corner`.
 */
code?: string,
/**
 * A sentence for people.
 */
reason?: string, };

export type CubeRewriteRequest = {
/**
 * Moves in either alphabet, or a link to some.
 */
moves: string,
/**
 * `moves` or `russian`, if the alphabet is not to be told from the text.
 */
form?: CubeForm,
/**
 * Round brackets hold moves that are made on the inverse (NISS).
 */
niss: boolean,
/**
 * Undo it.
 */
invert: boolean,
/**
 * Exchange left and right.
 */
mirror: boolean,
/**
 * Leave out `x`, `y` and `z`, and rename the moves after them.
 */
no_rotations: boolean,
/**
 * Write slices and wide turns as face turns too.
 */
faces_only: boolean,
/**
 * Merge and cancel moves.
 */
simplify: boolean,
/**
 * The letters of the result.
 */
notation: CubeNotation, };

export type CubeScramble = {
/**
 * For the whole cube, at most 20 face turns.
 */
scramble: string,
/**
 * The 54 stickers after them.
 */
facelets: string,
/**
 * In a set, the name of its case.
 */
name?: string, };

export type CubeScrambleReply = {
/**
 * The first scramble's moves.
 */
scramble?: string,
/**
 * The 54 stickers after them.
 */
facelets?: string,
/**
 * In a set, the name of its case.
 */
name?: string,
/**
 * The seed that gives the same again.
 */
seed: number,
/**
 * With `count`, every scramble that was made, the first too.
 */
scrambles?: Array<CubeScramble>,
/**
 * How the command ended.
 */
status: Status,
/**
 * A stable word for programs, such as `twisted_corner`.
 */
code?: string,
/**
 * A sentence for people.
 */
reason?: string, };

export type CubeScrambleRequest = {
/**
 * A seed gives the same endless series of positions on every machine. Without one, one is drawn.
 */
seed?: number,
/**
 * Asks for a list of this many scrambles, from 1 to 100,000.
 */
count?: number,
/**
 * How many of the seed's scrambles to pass over.
 */
skip: number,
/**
 * Draw a case of this set, each as often as any other; or `corners`, `edges` or `fmc`.
 */
set?: string,
/**
 * Draw from the group of these moves, such as `R U`, and use only them.
 */
moves?: string,
/**
 * The letters of the moves.
 */
notation: CubeNotation, };

export type CubeSheetCase = {
/**
 * Its name in its set, or else its label, or else its number.
 */
name: string,
/**
 * In a list, the line where it begins.
 */
line?: number,
/**
 * What stood beside it there.
 */
label?: string,
/**
 * A sentence on how it was read, where that may be unexpected.
 */
note?: string,
/**
 * Its 54 stickers.
 */
facelets?: string,
/**
 * The same with `?` for each that the goal does not look at, as its picture shows them.
 */
pattern?: string,
/**
 * Moves that make it of a solved cube.
 */
scramble?: string,
/**
 * The length of its shortest words.
 */
length?: number,
/**
 * Its words, with their free turns of U in brackets.
 */
solutions: Array<string>,
/**
 * More about each of the first thousand.
 */
details: Array<CubeDetail>,
/**
 * If it cannot be read, how to mend it.
 */
help?: string,
/**
 * If it cannot be read, where the fault is.
 */
place?: Place,
/**
 * How the command ended.
 */
status: Status,
/**
 * A stable word for programs, such as `twisted_corner`.
 */
code?: string,
/**
 * A sentence for people.
 */
reason?: string, };

export type CubeSheetReply = {
/**
 * The set's name.
 */
set?: string,
/**
 * The goal's name, if it has one.
 */
goal?: string,
/**
 * The moves that were allowed, such as `⟨R, U⟩`.
 */
moves: string,
/**
 * The metric of the lengths.
 */
metric: CubeMetric,
/**
 * How many cases were finished.
 */
finished: number,
/**
 * Every case, finished or not, in the order of its set or its list.
 */
cases: Array<CubeSheetCase>,
/**
 * With `documents`, the page that [`to_html`](Self::to_html) makes.
 */
html?: string,
/**
 * With `documents`, the table that [`to_csv`](Self::to_csv) makes.
 */
csv?: string,
/**
 * How the command ended.
 */
status: Status,
/**
 * A stable word for programs, such as `twisted_corner`.
 */
code?: string,
/**
 * A sentence for people.
 */
reason?: string, };

export type CubeSheetRequest = {
/**
 * `f2l`, `oll`, `pll`, `coll`, `cmll`, `ell`, `zbll` or `1lll`.
 */
set?: string,
/**
 * The text of a list of cubes, in any layout that a batch may have.
 */
list?: string,
/**
 * The column of that list's positions, by its heading or from 1.
 */
column?: string,
/**
 * Cases that are given one by one.
 */
cases?: Array<CubeOwnCase>,
/**
 * The form of the positions, if it is not to be told from their text.
 */
form?: CubeForm,
/**
 * The order of the faces in a sticker string, if not `URFDLB`.
 */
face_order?: string,
/**
 * Round brackets hold moves that are made on the inverse (NISS).
 */
niss: boolean,
/**
 * The only moves allowed, such as `R U M2`. By default the faces, and in `stm` the slices too.
 */
moves?: string,
/**
 * How moves are counted: `htm` (the default), `qtm` or `stm`.
 */
metric?: string,
/**
 * A goal by its name. Without this, `keep` and `orient`, it is the set's own.
 */
goal?: string,
/**
 * The only pieces that must be solved.
 */
keep?: string,
/**
 * Pieces that need only be oriented, in any order among their places.
 */
orient?: string,
/**
 * Groups of pieces that may stand for each other, such as `UF UB, UR UL`.
 */
alike?: string,
/**
 * Pieces that may end anywhere: names, `corners`, `edges`, `centres`, `twists` and `flips`.
 */
ignore?: string,
/**
 * The goal may be on any side, and in any colour.
 */
neutral: boolean,
/**
 * A turn of U before and after is free, unless this is `false`.
 */
auf?: boolean,
/**
 * List every shortest word, and not just one.
 */
all: boolean,
/**
 * List the words that are up to this much longer than the shortest too.
 */
extra?: number,
/**
 * List only the first so many. Without `extra`, the search deepens until it has them.
 */
best?: number,
/**
 * The order of each list.
 */
sort?: CubeSort,
/**
 * The greatest length allowed, in the metric.
 */
max_length?: number,
/**
 * The most memory for the search, such as `2G`. It is `256M` by default.
 */
memory?: string,
/**
 * The letters of the moves.
 */
notation: CubeNotation,
/**
 * Seconds for the whole sheet.
 */
time?: number,
/**
 * The reply has the sheet as `html` and as `csv` too.
 */
documents: boolean, };

export type CubeShowReply = {
/**
 * The position as it was given.
 */
input: string,
/**
 * What stood beside the position on its line, such as a number or a case's name.
 */
label?: string,
/**
 * A sentence on how the position was read, where that may be unexpected.
 */
note?: string,
/**
 * How it was read.
 */
form: CubeForm,
/**
 * If it was moves, those moves with their brackets written out.
 */
moves?: string,
/**
 * If it was moves, their length as written.
 */
lengths?: CubeLengths,
/**
 * The 54 stickers, as the cube is held at the end of the input.
 */
facelets: string,
/**
 * For stickers, the symbols that were given for the centres of URFDLB.
 */
colours?: string,
/**
 * For a scan, the stickers of `facelets`, from 1, on which another cube fits nearly as well.
 */
doubtful?: Array<number>,
/**
 * Whether any moves solve it.
 */
solvable: boolean,
/**
 * Its signed cycles in the article's numbers, relative to the centres. A solved cube has none.
 */
cycles: string,
/**
 * The same cycles in piece names.
 */
named_cycles: string,
/**
 * How many times it must be done to leave the pieces as they were.
 */
order: number,
/**
 * What undoes it: moves if it was moves, and else cycles.
 */
inverse: string,
/**
 * It in Reid's notation.
 */
reid: string,
/**
 * It as the JSON text of a cubing.js `KPattern`.
 */
kpattern: string,
/**
 * A link to it in Twizzle, if it can be solved.
 */
link?: string,
/**
 * With `numbers`, the eight corners and then the twelve edges.
 */
numbers?: Array<CubeNumberedPiece>,
/**
 * Why it cannot be solved.
 */
flaw?: CubeFlaw,
/**
 * The places of the pieces that make it unsolvable.
 */
pieces?: Array<string>,
/**
 * A slip in entering the stickers that would explain an unsolvable cube.
 */
help?: string,
/**
 * The stickers without that slip.
 */
suggestion?: string,
/**
 * How the command ended.
 */
status: Status,
/**
 * A stable word for programs, such as `twisted_corner`.
 */
code?: string,
/**
 * A sentence for people.
 */
reason?: string, };

export type CubeShowRequest = {
/**
 * The cube, in any [`Form`]. An empty text is a solved cube.
 */
position: string,
/**
 * The form of `position`, if it is not to be told from the text.
 */
form?: CubeForm,
/**
 * The order of the faces in a sticker string, if not `URFDLB`.
 */
face_order?: string,
/**
 * Round brackets hold moves that are made on the inverse (NISS).
 */
niss: boolean,
/**
 * The letters of the moves.
 */
notation: CubeNotation,
/**
 * List the pieces by the article's numbers, and write those on the picture's net.
 */
numbers: boolean,
/**
 * Names of the only pieces to colour in the picture.
 */
highlight?: string,
/**
 * Leave out the link where only a solver can give it, which takes a moment to start.
 */
brief: boolean, };

export type CubeSolveReply = {
/**
 * The position as it was given.
 */
input: string,
/**
 * What stood beside the position on its line, such as a number or a case's name.
 */
label?: string,
/**
 * A sentence on how the position was read, where that may be unexpected.
 */
note?: string,
/**
 * How it was read.
 */
form: CubeForm,
/**
 * Its 54 stickers, as the cube is held at the end of the input.
 */
facelets: string,
/**
 * For stickers, the symbols that were given for the centres of URFDLB.
 */
colours?: string,
/**
 * For a scan, the stickers from 1 that another legal cube fits nearly as well.
 */
doubtful?: Array<number>,
/**
 * The method that was used.
 */
method: CubeMethod,
/**
 * With a GPU, the adapter's name.
 */
device?: string,
/**
 * Moves that solve the cube held so; slices and wide turns may leave it held another way. After `gave_up`, the best so far.
 */
solution?: string,
/**
 * Its length in the request's metric.
 */
length?: number,
/**
 * That metric.
 */
metric: CubeMetric,
/**
 * Whether it is proven that no solution is shorter.
 */
optimal?: boolean,
/**
 * Without a solution in the length or time allowed: none is shorter than this.
 */
lower_bound?: number,
/**
 * The list, if one was asked for.
 */
solutions?: Array<string>,
/**
 * How many the list has.
 */
count?: number,
/**
 * More about each of its first thousand.
 */
details?: Array<CubeDetail>,
/**
 * With costs, what the solution costs.
 */
cost?: number,
/**
 * With `kvant`, the solution stage by stage.
 */
stages?: Array<CubeStage>,
/**
 * The places of the pieces that make the cube unsolvable.
 */
pieces?: Array<string>,
/**
 * A slip in entering the stickers that would explain an unsolvable cube.
 */
help?: string,
/**
 * The stickers without that slip.
 */
suggestion?: string,
/**
 * How the command ended.
 */
status: Status,
/**
 * A stable word for programs, such as `twisted_corner`.
 */
code?: string,
/**
 * A sentence for people.
 */
reason?: string,
/**
 * The word as a commutator, if it is a three-cycle that can be written so.
 */
commutator?: string,
/**
 * With `neutral`, the face that plays the part of D, such as that of the cross.
 */
side?: string,
/**
 * With `neutral`, the rotations after the word that would bring the goal to its usual side.
 */
rotation?: string,
/**
 * For an x-cross, the edge of the pair that is solved.
 */
slot?: string, };

export type CubeSolveRequest = {
/**
 * The cube, in any [`Form`]. An empty text is a solved cube, and `?` a sticker that does not matter.
 */
position: string,
/**
 * The form of `position`, if it is not to be told from the text.
 */
form?: CubeForm,
/**
 * The order of the faces in sticker strings, if not `URFDLB`.
 */
face_order?: string,
/**
 * Round brackets hold moves that are made on the inverse (NISS).
 */
niss: boolean,
/**
 * The position to reach, if not the solved cube.
 */
to?: string,
/**
 * By default `fast`. A goal, a list, `moves`, `metric` or a GPU imply `optimal`, unless there
 * are costs, rotations or an axial metric.
 */
method?: CubeMethod,
/**
 * The most moves allowed. For `fast` with six faces in `htm` it is 20 by default.
 */
max_length?: number,
/**
 * The most memory for tables, such as `2G`.
 */
memory?: string,
/**
 * List every shortest solution.
 */
all: boolean,
/**
 * The only moves allowed, such as `R U M2`.
 */
moves?: string,
/**
 * How moves are counted: `htm`, `qtm`, `stm`, `axial` or `axial-qtm`.
 */
metric?: string,
/**
 * Pieces that may end anywhere: names, `corners`, `edges`, `centres`, `twists` and `flips`.
 */
ignore?: string,
/**
 * A goal by its name, such as `cross` or `oll`.
 */
goal?: string,
/**
 * The only pieces that must be solved.
 */
keep?: string,
/**
 * Pieces that need only be oriented, in any order among their places.
 */
orient?: string,
/**
 * Groups of pieces that may stand for each other, such as `UF UB, UR UL`.
 */
alike?: string,
/**
 * The goal may be on any side, and in any colour.
 */
neutral: boolean,
/**
 * A turn of U before and after is free.
 */
auf: boolean,
/**
 * List the words that are up to this much longer than the shortest too.
 */
extra?: number,
/**
 * List only the first so many. Without `extra`, the search deepens until it has them.
 */
best?: number,
/**
 * The order of the list.
 */
sort?: CubeSort,
/**
 * What each move costs a machine, such as `D=900 D2=1400 x=1200`.
 */
costs?: string,
/**
 * Where `optimal` searches. A GPU takes the six faces, with nothing ignored.
 */
device?: CubeDevice,
/**
 * The letters of the solution.
 */
notation: CubeNotation,
/**
 * Seconds after which to stop. `fast` uses them all to shorten its solution.
 */
time?: number, };

export type CubeSort = "length" | "fingers";

export type CubeStage = {
/**
 * `column`, `orient-edges`, `place-edges`, `place-corners` or `twist-corners`.
 */
name: string,
/**
 * Its heading, for people.
 */
title: string,
/**
 * What it achieves, for people.
 */
goal: string,
/**
 * The pieces that it is about, each called after the place where it belongs.
 */
pieces: Array<string>,
/**
 * The moves of all its steps.
 */
moves: string,
/**
 * How many face turns they are.
 */
length: number,
/**
 * Its steps. A stage that is already done has none.
 */
steps: Array<CubeStep>,
/**
 * The 54 stickers after it.
 */
facelets: string, };

export type CubeStageSummary = {
/**
 * As in [`Stage::name`].
 */
name: string,
/**
 * Its heading, for people.
 */
title: string,
/**
 * What it achieves, for people.
 */
goal: string,
/**
 * As in [`Stage::pieces`].
 */
pieces: Array<string>,
/**
 * The cases that were solved, summed over its steps.
 */
cases: number,
/**
 * The most face turns that it takes.
 */
worst: number,
/**
 * The face turns that it takes on average.
 */
mean: number, };

export type CubeStep = {
/**
 * All its moves. With an operation: the set-up, `variant`, and the set-up undone, with turns of one face merged.
 */
moves: string,
/**
 * The pieces that it is for, each called after the place where it belongs.
 */
pieces: Array<string>,
/**
 * The name of the operation that it takes from the table.
 */
operation?: string,
/**
 * The moves that are done before the operation and undone after it. There may be none.
 */
setup?: string,
/**
 * The operation as it is done here: from another side, mirrored or inverted.
 */
variant?: string,
/**
 * The set-up undone.
 */
undo?: string, };

export type Fault = { status: Status, code: string, reason: string, help?: string, field?: string, place?: Place, pieces?: Array<string>, suggestion?: string, label?: string, };

export type KnightAtReply = {
/**
 * The board's columns.
 */
width: number,
/**
 * The board's rows.
 */
height: number,
/**
 * The step, from 1. It is text, since it can pass 2⁵³.
 */
step?: string,
/**
 * The square at that step.
 */
square?: Square,
/**
 * How the command ended.
 */
status: Status,
/**
 * A stable word for programs, such as `twisted_corner`.
 */
code?: string,
/**
 * A sentence for people.
 */
reason?: string, };

export type KnightAtRequest = {
/**
 * The board, such as `1000000x1000000`.
 */
board: string,
/**
 * The step, from 1, whose square is wanted. In JSON it is a string or a number.
 */
step?: string,
/**
 * The square whose step is wanted.
 */
square?: string,
/**
 * The tour's first square.
 */
start?: string,
/**
 * The tour's last square.
 */
end?: string,
/**
 * The tour is closed.
 */
closed: boolean,
/**
 * Chooses among the tours.
 */
seed?: number, };

export type KnightCheckReply = {
/**
 * The board's columns. Where no board is known, those that the right steps reach.
 */
width: number,
/**
 * The board's rows, likewise.
 */
height: number,
/**
 * How many of the board's cells are holes, if any are.
 */
holes?: number,
/**
 * How the tour was read.
 */
format: KnightFormat,
/**
 * Whether it is a tour whose last square is a leap from its first.
 */
closed: boolean,
/**
 * The least turn of the board that leaves the tour's line unchanged. This and the next three
 * are looked for in a right tour of up to four million cells.
 */
symmetry?: KnightSymmetry,
/**
 * `true` if the line is its own mirror image.
 */
mirrored?: boolean,
/**
 * The sum of the steps in each row, if all have the same.
 */
row_sum?: number,
/**
 * The same for columns.
 */
column_sum?: number,
/**
 * The first square, unless that is wrong.
 */
start?: Square,
/**
 * The last square that is right.
 */
end?: Square,
/**
 * The first wrong step, from 1, in decimal.
 */
step?: string,
/**
 * The square of that step, if it has one.
 */
square?: Square,
/**
 * How the command ended.
 */
status: Status,
/**
 * A stable word for programs, such as `twisted_corner`.
 */
code?: string,
/**
 * A sentence for people.
 */
reason?: string, };

export type KnightCheckRequest = {
/**
 * A grid of step numbers, a list of squares, or move codes.
 */
tour: string,
/**
 * Columns and rows, such as `8x6`. By default the least board that holds the tour.
 */
board?: string,
/**
 * The text of a map, top row first: `.` is a square and `#` a hole, or else `1` and `0`.
 */
map?: string,
/**
 * The last square must be a leap from the first.
 */
closed: boolean,
/**
 * How the tour is written. By default its look decides.
 */
format?: KnightFormat,
/**
 * The first square. Move codes start at a1 without it.
 */
start?: string, };

export type KnightCountReply = {
/**
 * The board's columns.
 */
width: number,
/**
 * The board's rows.
 */
height: number,
/**
 * Whether only closed tours were counted.
 */
closed: boolean,
/**
 * The tours, with each direction apart. A closed tour is not counted again for each square
 * that it could start on.
 */
directed?: string,
/**
 * Where no square is fixed: the tours, with a tour and its reverse as one.
 */
undirected?: string,
/**
 * How the command ended.
 */
status: Status,
/**
 * A stable word for programs, such as `twisted_corner`.
 */
code?: string,
/**
 * A sentence for people.
 */
reason?: string, };

export type KnightCountRequest = {
/**
 * Columns and rows, such as `6x8`. It may be empty if there is a `map`.
 */
board: string,
/**
 * The text of a map, top row first: `.` for a square and `#` for a hole.
 */
map?: string,
/**
 * Count only the tours that start on this square.
 */
start?: string,
/**
 * Count only the tours that end on this square.
 */
end?: string,
/**
 * Count only closed tours.
 */
closed: boolean,
/**
 * The most memory, such as `2G`. By default, all that is free.
 */
memory?: string,
/**
 * Seconds after which to give up.
 */
time?: number, };

export type KnightFormat = "grid" | "path" | "moves";

export type KnightListReply = {
/**
 * The board's columns.
 */
width: number,
/**
 * The board's rows.
 */
height: number,
/**
 * The tours. Each serialises as a list of squares.
 */
paths: Array<Array<string>>,
/**
 * How the command ended.
 */
status: Status,
/**
 * A stable word for programs, such as `twisted_corner`.
 */
code?: string,
/**
 * A sentence for people.
 */
reason?: string, };

export type KnightListRequest = {
/**
 * Columns and rows, such as `6x8`. It may be empty if there is a `map`.
 */
board: string,
/**
 * The text of a map, top row first: `.` for a square and `#` for a hole.
 */
map?: string,
/**
 * List only the tours that start on this square.
 */
start?: string,
/**
 * List only the tours that end on this square.
 */
end?: string,
/**
 * List only closed tours, each once, whatever its start and direction.
 */
closed: boolean,
/**
 * List only the closed tours that this turn leaves unchanged.
 */
symmetry?: KnightSymmetry,
/**
 * The most tours to list, from 1.
 */
limit?: number,
/**
 * Seconds after which to give up.
 */
time?: number, };

export type KnightMethod = "auto" | "warnsdorff";

export type KnightPlotRequest = { boards: Array<[number, number, number, number]>, };

export type KnightPuzzleReply = {
/**
 * The board's columns.
 */
width: number,
/**
 * The board's rows.
 */
height: number,
/**
 * The seed that gives the same again.
 */
seed: number,
/**
 * The steps that are given. They serialise as an object from squares to steps.
 */
clues?: Record<string, number>,
/**
 * The only tour that fits them.
 */
path?: Array<string>,
/**
 * How the command ended.
 */
status: Status,
/**
 * A stable word for programs, such as `twisted_corner`.
 */
code?: string,
/**
 * A sentence for people.
 */
reason?: string, };

export type KnightPuzzleRequest = {
/**
 * The board, such as `8x6` or `8`. With `map` it may be empty.
 */
board: string,
/**
 * The text of a map, top row first: `.` is a square and `#` a hole, or else `1` and `0`.
 */
map?: string,
/**
 * The same seed gives the same puzzle. Without one, one is drawn.
 */
seed?: number,
/**
 * Seconds after which to give up.
 */
time?: number, };

export type KnightSheetReply = { width: number, height: number, holes: Array<Square>, clues: Array<[Square, number]>, reading?: string, };

export type KnightSheetRequest = { board: string, map?: string, clues: string, };

export type KnightSurveyReply = {
/**
 * The starts that have a tour, on all of the boards.
 */
starts: number,
/**
 * The number of those from which the rule gets stuck.
 */
stuck: number,
/**
 * Each board, from the smallest.
 */
boards: Array<KnightSurveyed>,
/**
 * How the command ended.
 */
status: Status,
/**
 * A stable word for programs, such as `twisted_corner`.
 */
code?: string,
/**
 * A sentence for people.
 */
reason?: string, };

export type KnightSurveyRequest = {
/**
 * The sides of square boards, such as `5..76`, or one board. With `map` it may be empty.
 */
board: string,
/**
 * The text of a map, top row first: `.` is a square and `#` a hole, or else `1` and `0`.
 */
map?: string,
/**
 * `roth`, `pohl`, `chance`, or an order of the move codes. By default `01234567` or, with a
 * seed, `chance`.
 */
ties?: string,
/**
 * Decides ties by chance, as it does for a tour.
 */
seed?: number,
/**
 * Seconds after which to give up.
 */
time?: number, };

export type KnightSurveyed = {
/**
 * The side of a square board.
 */
side?: number,
/**
 * The board's columns.
 */
width: number,
/**
 * The board's rows.
 */
height: number,
/**
 * The number of squares from which a tour starts.
 */
starts: number,
/**
 * The number of those from which the rule gets stuck.
 */
stuck: number,
/**
 * Those squares, unless a range of sides was asked for.
 */
squares?: Array<Square>, };

export type KnightSymmetry = "half" | "quarter";

export type KnightTourReply = {
/**
 * The board's columns.
 */
width: number,
/**
 * The board's rows.
 */
height: number,
/**
 * Whether `path` is a tour whose last square is a leap from its first.
 */
closed: boolean,
/**
 * With clues, whether no other tour fits them.
 */
unique?: boolean,
/**
 * With `count`, every tour that was found, the first too.
 */
paths?: Array<Array<string>>,
/**
 * The squares that a proof is about, 10,000 at most.
 */
squares?: Array<Square>,
/**
 * The tour, or as far as Warnsdorff's rule came. It serialises as a list of squares.
 */
path?: Array<string>,
/**
 * How the command ended.
 */
status: Status,
/**
 * A stable word for programs, such as `twisted_corner`.
 */
code?: string,
/**
 * A sentence for people.
 */
reason?: string, };

export type KnightTourRequest = {
/**
 * The board, such as `8x6` or `8`. With `map` it may be empty.
 */
board: string,
/**
 * The text of a map, top row first: `.` is a square and `#` a hole, or else `1` and `0`.
 */
map?: string,
/**
 * The first square. By default a1 if a tour starts there, and else another.
 */
start?: string,
/**
 * The last square.
 */
end?: string,
/**
 * A beginning to be completed, such as `a1 b3`.
 */
path?: string,
/**
 * The last square must be a leap from the first.
 */
closed: boolean,
/**
 * The tour is closed, and this turn of the board leaves it unchanged.
 */
symmetry?: KnightSymmetry,
/**
 * Some steps that are given: a grid with `.` for an empty square, or a list such as
 * `a1=1 e4=12`, or the same in JSON. With a grid, `board` may be empty.
 */
clues?: string,
/**
 * Every tour is drawn with equal chance. Without a seed, it is another each time.
 */
uniform?: boolean,
/**
 * Asks for this many tours, in `paths`.
 */
count?: number,
/**
 * How Warnsdorff's rule, which this implies, breaks ties: `roth`, `pohl`, `chance`, or an
 * order of the move codes. By default `01234567` or, with a seed, `chance`.
 */
ties?: string,
/**
 * By default `auto`.
 */
method?: KnightMethod,
/**
 * Chooses among the tours. The same seed gives the same tour.
 */
seed?: number,
/**
 * Seconds after which to give up.
 */
time?: number, };

export type ListedMaze = { name: string, maze: Maze, } | { fault: Fault, };

export type Maze = {
/**
 * The rows, from the top. A cell is a number from 1 to 6, 0 for a wall or −1 for a star.
 */
grid: Array<Array<number>>,
/**
 * The die's row, from 1 at the top.
 */
row: number,
/**
 * The die's column, from 1.
 */
column: number,
/**
 * The number on the die's top.
 */
top: number,
/**
 * The number on the side of the die that faces the last row.
 */
front: number, };

export type MazeNewReply = {
/**
 * The maze's name.
 */
name: string,
/**
 * The seed that makes this maze again.
 */
seed: number,
/**
 * The rolls of the solution.
 */
rolls: number,
/**
 * The `[row, column]` of each square of the solution, from home to home.
 */
path: Array<[number, number]>,
/**
 * The maze as data.
 */
maze: Maze,
/**
 * The maze file.
 */
text: string,
/**
 * How the command ended.
 */
status: Status,
/**
 * A stable word for programs, such as `twisted_corner`.
 */
code?: string,
/**
 * A sentence for people.
 */
reason?: string, };

export type MazeNewRequest = {
/**
 * Columns and rows, such as `6x5`.
 */
board: string,
/**
 * The same seed gives the same maze.
 */
seed?: number,
/**
 * The fewest rolls that the solution may have. Without it, about the maze's perimeter.
 */
min_rolls?: number,
/**
 * Seconds to search, in place of a fixed amount of work.
 */
time?: number, };

export type MazeSolveReply = {
/**
 * The line of the file on which the maze begins.
 */
line: number,
/**
 * The maze's name.
 */
name: string,
/**
 * The rolls of the whole path.
 */
rolls?: number,
/**
 * The `[row, column]` of each square, from home to home.
 */
path?: Array<[number, number]>,
/**
 * Whether no other way is as short.
 */
unique?: boolean,
/**
 * With `echo`, the maze as data.
 */
maze?: Maze,
/**
 * With `echo`, a file of this maze alone.
 */
text?: string,
/**
 * How the command ended.
 */
status: Status,
/**
 * A stable word for programs, such as `twisted_corner`.
 */
code?: string,
/**
 * A sentence for people.
 */
reason?: string, };

export type MazeSolveRequest = {
/**
 * The text of a maze file.
 */
maze: string,
/**
 * For a hint: the walk so far, as `[row, column]` from home on. The reply's path begins with
 * it and then takes the shortest way home.
 */
path?: Array<[number, number]>,
/**
 * Whether the reply should hold the maze too, as data and as clean text.
 */
echo: boolean,
/**
 * Seconds after which to give up, for each maze.
 */
time?: number, };

export type Pay = "bottom" | "top";

export type Place = {
/**
 * The line, from 1.
 */
line: number,
/**
 * The character of that line, from 1.
 */
column: number,
/**
 * The text of the line before the fault, shortened if it is long.
 */
before: string,
/**
 * The faulty text, shortened if it is long. It is empty where something is missing.
 */
text: string,
/**
 * The text of the line after the fault, shortened if it is long.
 */
after: string, };

export type Progress = { what: string, fraction?: number, notice?: string,
/**
 * The first answers of a list that is growing.
 */
found?: Array<string>,
/**
 * How many it has.
 */
count?: number, };

export type RollCheckReply = {
/**
 * The number of problems in the test.
 */
problems: number,
/**
 * The least cost of the last problem that was judged, if it has a path.
 */
cost?: number,
/**
 * How the command ended.
 */
status: Status,
/**
 * A stable word for programs, such as `twisted_corner`.
 */
code?: string,
/**
 * A sentence for people.
 */
reason?: string, };

export type RollCheckRequest = {
/**
 * The text of the test: one problem, or one a line.
 */
input: string,
/**
 * The contestant's text: for each problem a cost and a path, or `impossible`.
 */
output: string,
/**
 * The jury's text, in the same form, though its paths may be left out. It is checked too,
 * unless it is empty.
 */
answer?: string,
/**
 * The board, such as `10x6`. Without it or a map, it is the chessboard.
 */
board?: string,
/**
 * The text of a map of walls and weights.
 */
map?: string,
/**
 * The face that a square costs.
 */
pay: Pay,
/**
 * Seconds after which to give up.
 */
time?: number, };

export type RollNewReply = {
/**
 * The problem, as [`solve`](super::solve()) reads it.
 */
problem: string,
/**
 * The seed of the series.
 */
seed: number,
/**
 * The least cost.
 */
cost: number,
/**
 * The fewest rolls at that cost.
 */
rolls: number,
/**
 * The squares, from the start to the end.
 */
path: Array<Square>,
/**
 * How the command ended.
 */
status: Status,
/**
 * A stable word for programs, such as `twisted_corner`.
 */
code?: string,
/**
 * A sentence for people.
 */
reason?: string, };

export type RollNewRequest = {
/**
 * The same seed gives the same problems.
 */
seed?: number,
/**
 * The fewest rolls that any cheapest path may have.
 */
min_rolls?: number,
/**
 * The board, such as `10x6`. Without it or a map, it is the chessboard.
 */
board?: string,
/**
 * The text of a map of walls and weights. Both squares lie in its largest connected part.
 */
map?: string,
/**
 * The face that a square costs.
 */
pay: Pay,
/**
 * Seconds to search for each problem, in place of a fixed number of tries.
 */
time?: number, };

export type RollPackageFile = {
/**
 * Its path inside the package, with `/` after each folder.
 */
path: string,
/**
 * What it holds.
 */
text: string, };

export type RollPackageFilesReply = {
/**
 * The seed of the tests.
 */
seed: number,
/**
 * The number of tests, samples included.
 */
tests: number,
/**
 * The most rolls that any test needs.
 */
rolls: number,
/**
 * The wrong solutions that are left out, because their mistakes do no harm on this board.
 */
left_out: Array<string>,
/**
 * Every file, in order of path.
 */
files: Array<RollPackageFile>,
/**
 * How the command ended.
 */
status: Status,
/**
 * A stable word for programs, such as `twisted_corner`.
 */
code?: string,
/**
 * A sentence for people.
 */
reason?: string, };

export type RollPackageFilesRequest = {
/**
 * The same seed gives the same files.
 */
seed?: number,
/**
 * The board, such as `10x6`, with sides of 100 at most. Without it, it is the chessboard.
 */
board?: string,
/**
 * The face that a square costs.
 */
pay: Pay, };

export type RollSolveReply = {
/**
 * The least cost.
 */
cost?: number,
/**
 * The fewest rolls at that cost.
 */
rolls?: number,
/**
 * The squares, from the start to the end.
 */
path?: Array<Square>,
/**
 * With `count_paths`, the number of paths of that cost and that many rolls, in decimal.
 */
count?: string,
/**
 * With `heat`, the least cost from the start to each square, in rows from the top. A wall has
 * none, nor has a square that is walled off or past the limit of cost.
 */
heat?: Array<Array<number | null>>,
/**
 * With `echo`, the problem as a clean line.
 */
problem?: string,
/**
 * How the command ended.
 */
status: Status,
/**
 * A stable word for programs, such as `twisted_corner`.
 */
code?: string,
/**
 * A sentence for people.
 */
reason?: string, };

export type RollSolveRequest = {
/**
 * The start, the end, and the front, back, top, right, bottom and left faces, such as
 * `e2 e3 0 8 1 2 1 1`. The front is toward rank 1.
 */
problem: string,
/**
 * The board, such as `10x6`. Without it or a map, it is the chessboard.
 */
board?: string,
/**
 * The text of a map of walls and weights.
 */
map?: string,
/**
 * The face that a square costs.
 */
pay: Pay,
/**
 * Whether to count the cheapest paths with the fewest rolls.
 */
count_paths: boolean,
/**
 * Whether to find the least cost to every square.
 */
heat: boolean,
/**
 * Whether the reply should hold the problem too, as a clean line.
 */
echo: boolean,
/**
 * Seconds after which to give up.
 */
time?: number, };

export type RollValidateReply = {
/**
 * The character at which the fault begins, from 1.
 */
column?: number,
/**
 * How the command ended.
 */
status: Status,
/**
 * A stable word for programs, such as `twisted_corner`.
 */
code?: string,
/**
 * A sentence for people.
 */
reason?: string, };

export type RollValidateRequest = {
/**
 * The text of the test, exactly as a solution would get it.
 */
input: string,
/**
 * The board, such as `10x6`. Without it, it is the chessboard.
 */
board?: string, };

export type Square = string;

export type Status = "ok" | "solved" | "impossible" | "wrong" | "invalid" | "gave_up" | "error";

export type TypedSquare = { square: string, };
