"""Fast solvers for Rubik's cube, the knight's tour and the rolling die.

>>> import gambol
>>> gambol.cube.solve("R U2 F'").solution
"F U2 R'"
>>> gambol.knight.tour("8x8", start="e4").path[0]
'e4'
>>> gambol.roll.solve("e2 e3 0 8 1 2 1 1").cost
5

A result has the fields of the command line's JSON as attributes. `impossible` is a result; bad
input raises `InputError`.
"""

from gambol import _native, cube, knight, roll, tables
from gambol._errors import GambolError, InputError, MachineError
from gambol._language import languages, set_language
from gambol._result import Result

__version__: str = _native.VERSION

__all__ = [
    "GambolError",
    "InputError",
    "MachineError",
    "Result",
    "cube",
    "knight",
    "languages",
    "roll",
    "set_language",
    "tables",
]
