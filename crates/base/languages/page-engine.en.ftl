## When the library gives no answer at all

page-engine-unreachable = The studio's server does not answer.
page-engine-unreachable-help = Start gambol studio again.
page-engine-unloaded = The solver could not be loaded.
page-engine-unloaded-help = Check the connection, and reload the page. The browser must allow WebAssembly.
page-engine-crashed = The solver crashed.
page-engine-crashed-help = Try again. If it crashes again, that is a bug in gambol: please report it, with the link.
page-engine-exhausted = The browser has no more memory for this work.
page-engine-exhausted-help = Close other tabs, or try a smaller problem. Installed on a computer, gambol can use more memory.
page-engine-interrupted = The work was interrupted before it had an answer.
page-engine-interrupted-help = You can start it again.
