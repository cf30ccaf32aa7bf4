//! `gambol.cube.Alg`.

use gambol::{Error, cube, grouped, say};
use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use pyo3::types::{PyIterator, PyList, PySlice, PyString, PyType};

use crate::call::{self, Call};
use crate::operand;

/// As many as the library reads, so that every algorithm can be given to a command.
const MAX_MOVES: usize = 100_000;

/// Moves in a row, as they were written: nothing is cancelled until it is `simplified`.
///
/// It is made of text in either alphabet, a result that has moves, or a collection of those.
/// Two are equal if they are the same moves; to compare their effects, compare their cubes.
#[pyclass(module = "gambol.cube", frozen, eq, ord, hash, sequence)]
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Alg(pub cube::Alg);

impl Alg {
    /// Text, an algorithm or a result.
    fn of_one(moves: &Bound<'_, PyAny>) -> PyResult<Self> {
        match moves.cast::<Self>() {
            Ok(alg) => Ok(alg.get().clone()),
            Err(_) => operand::parsed(moves, "moves").map(Self),
        }
    }

    fn check_length(py: Python<'_>, moves: usize) -> PyResult<()> {
        let reason = say!("cube-too-many-moves", limit = grouped(MAX_MOVES as u64));
        let refusal = || call::raise(py, &Error::invalid("too_many_moves", reason).field("moves"));
        if moves > MAX_MOVES { Err(refusal()) } else { Ok(()) }
    }

    fn then(self, py: Python<'_>, next: &Self) -> PyResult<Self> {
        Self::check_length(py, self.0.len() + next.0.len())?;
        Ok(Self(self.0 + &next.0))
    }
}

/// What an algorithm is joined with. For anything else, Python asks the other operand.
#[derive(FromPyObject)]
enum Part<'py> {
    Alg(Bound<'py, Alg>),
    Text(Bound<'py, PyString>),
}

impl Part<'_> {
    fn alg(&self) -> PyResult<Alg> {
        Alg::of_one(match self {
            Self::Alg(alg) => alg.as_any(),
            Self::Text(text) => text.as_any(),
        })
    }
}

#[derive(FromPyObject)]
enum Factor<'py> {
    Times(i64),
    Next(Part<'py>),
}

#[pymethods]
#[expect(clippy::needless_pass_by_value, reason = "pyo3 makes the operands")]
impl Alg {
    #[new]
    #[pyo3(signature = (moves = None, /))]
    pub fn new(
        #[pyo3(from_py_with = operand::given)] moves: Option<Bound<'_, PyAny>>,
    ) -> PyResult<Self> {
        let Some(moves) = moves else { return Ok(Self::default()) };
        if moves.is_instance_of::<PyString>()
            || moves.is_instance_of::<Self>()
            || moves.hasattr("_as")?
        {
            return Self::of_one(&moves);
        }
        let Ok(mut parts) = moves.try_iter() else { return Self::of_one(&moves) };
        parts.try_fold(Self::default(), |alg, part| alg.then(moves.py(), &Self::of_one(&part?)?))
    }

    /// The algorithm that undoes this one.
    fn inverse(&self) -> Self {
        Self(self.0.inverse())
    }

    /// The same effect with moves merged and cancelled: `R L R` is `R2 L`, and `R U U' R` is `R2`.
    fn simplified(&self) -> Self {
        Self(self.0.simplified())
    }

    /// The algorithm in a mirror that exchanges left and right.
    fn mirrored(&self) -> Self {
        Self(self.0.mirrored())
    }

    /// The same without `x`, `y` and `z`: later moves are renamed instead.
    fn without_rotations(&self) -> Self {
        Self(self.0.without_rotations())
    }

    /// The same in face turns alone, as a robot does it.
    fn faces_only(&self, py: Python<'_>) -> PyResult<Self> {
        let alg = self.0.faces_only();
        Self::check_length(py, alg.len()).map(|()| Self(alg))
    }

    /// Its length in face turns (`htm`), quarter turns (`qtm`) or slice turns (`stm`).
    #[pyo3(signature = (metric = "htm"))]
    fn length(&self, py: Python<'_>, metric: &str) -> PyResult<u32> {
        Ok(self.0.length(metric.parse().map_err(|error| call::raise(py, &error))?))
    }

    /// How many times it must be done to bring back every piece, the centres too.
    fn order(&self) -> u32 {
        cube::Cube::from(&self.0).order()
    }

    /// Its text in `latin` or `russian` letters.
    fn spelled(&self, notation: Bound<'_, PyAny>) -> PyResult<String> {
        Ok(self.0.spelled(Call::new(notation, None)?.request()?))
    }

    /// Its text as a position, which cannot pass for stickers.
    #[pyo3(name = "_position")]
    fn position(&self) -> String {
        String::from(&self.0)
    }

    fn __add__(&self, py: Python<'_>, next: Part<'_>) -> PyResult<Self> {
        self.clone().then(py, &next.alg()?)
    }

    fn __radd__(&self, py: Python<'_>, first: Part<'_>) -> PyResult<Self> {
        first.alg()?.then(py, self)
    }

    fn __mul__(&self, py: Python<'_>, factor: Factor<'_>) -> PyResult<Self> {
        match factor {
            Factor::Times(times) => self.__pow__(py, times, None),
            Factor::Next(next) => self.__add__(py, next),
        }
    }

    fn __rmul__(&self, py: Python<'_>, times: i64) -> PyResult<Self> {
        self.__pow__(py, times, None)
    }

    fn __pow__(&self, py: Python<'_>, times: i64, modulus: Option<i64>) -> PyResult<Self> {
        operand::refuse_modulus(modulus)?;
        let length = self.0.len().saturating_mul(times.unsigned_abs() as usize);
        Self::check_length(py, length)?;
        let once = if times < 0 { self.0.inverse() } else { self.0.clone() };
        Ok(Self(once.iter().copied().cycle().take(length).collect()))
    }

    fn __invert__(&self) -> Self {
        self.inverse()
    }

    fn __len__(&self) -> usize {
        self.0.len()
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        PyList::new(py, self.0.iter().map(ToString::to_string))?.try_iter()
    }

    fn __getitem__<'py>(&self, index: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        let (py, length) = (index.py(), self.0.len() as isize);
        if let Ok(slice) = index.cast::<PySlice>() {
            let part = slice.indices(length)?;
            let at = |nth| self.0[(part.start + nth as isize * part.step) as usize];
            return Ok(Bound::new(py, Self((0..part.slicelength).map(at).collect()))?.into_any());
        }
        let index: isize = index.extract()?;
        let step = self.0.get((if index < 0 { index + length } else { index }) as usize);
        let step =
            step.ok_or_else(|| PyIndexError::new_err(say!("python-no-such-move").fixed()))?;
        Ok(PyString::new(py, &step.to_string()).into_any())
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("Alg(\"{}\")", self.0)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (String,)) {
        (py.get_type::<Self>(), (self.0.to_string(),))
    }
}
