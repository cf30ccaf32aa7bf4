## The studio: its frame and its links

page-language = Language
page-puzzles = Puzzles
page-tab-cube = Cube
page-tab-knight = Knight
page-tab-roll = Die
page-tab-maze = Maze
page-title-cube = Rubik’s cube
page-title-knight = The knight’s tour
page-title-roll = The rolling die
page-title-maze = Dice mazes
page-undo = Undo
page-redo = Redo
page-menu = Menu
page-copy-link = Copy link
page-copied = Copied
page-no-clipboard = The browser keeps the clipboard from this page. Copy the link from the address bar.
page-light-theme = Light theme
page-dark-theme = Dark theme
page-dismiss = Dismiss
page-link-unread = Part of this link could not be read and was left out: { $parts }.
page-link-newer = This link is of version { $version }, from a newer gambol. This one reads version { $known }.
page-link-foreign = This is not a link to one of the studio’s puzzles.

## The studio: controls that every puzzle has

page-controls = Controls
page-fold = More room for the controls
page-unfold = More room for the puzzle
page-working = Working
page-progress = Progress
page-cancel = Cancel
page-try-again = Try again
page-whole-number = Give a whole number from { $least } to { $most }.
page-any-square = any
page-off-board = That square is off the board, which runs from a1 to { $last }.
page-no-webgl = The 3D view needs WebGL, which this browser lacks or has turned off.
page-playback = Playback
page-place = Place
page-to-start = To the start
page-step-back = Step back
page-play = Play
page-pause = Pause
page-step-forward = Step forward
page-to-end = To the end
page-speed = Speed
page-per-second = { $speed } / s
page-export = Export
page-export-as = { $what } as { $kind }
page-export-view = This view
page-export-no-png = The browser could not make a PNG of this picture. Save it as SVG.
page-keys = Keys
page-key-play = play or pause
page-key-step = one step back, one forward
page-key-undo = undo, redo
