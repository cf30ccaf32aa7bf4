## The Kvant method: each stage's title and goal

kvant-column = Build the column
kvant-column-goal = every piece outside F and R is solved
kvant-orient-edges = Orient the edges
kvant-orient-edges-goal = no edge is flipped
kvant-place-edges = Place the edges
kvant-place-edges-goal = the edges are solved, by turns of F and R
kvant-place-corners = Place the corners
kvant-place-corners-goal = the corners are in their places
kvant-twist-corners = Twist the corners
kvant-twist-corners-goal = the cube is solved
kvant-stopped = before every operation was found
