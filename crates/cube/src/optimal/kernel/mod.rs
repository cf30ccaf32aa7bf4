//! The few things that the search does to a whole cube, once for each kind of processor.

mod portable;
#[cfg(target_arch = "x86_64")]
mod x86;

pub(crate) use portable::{Kernel, Motions, Pair, Planes, Portable, pair, upright};
#[cfg(target_arch = "x86_64")]
use x86::{Avx2, Avx512};

/// Work that is compiled for each kernel.
pub(crate) trait Job {
    type Output;

    fn run(self, kernel: impl Kernel) -> Self::Output;
}

/// A kernel, chosen at run time.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Processor {
    #[cfg(target_arch = "x86_64")]
    Avx512(Avx512),
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2),
    Portable,
}

impl Processor {
    /// The kernels that this machine runs, fastest first, with their names.
    pub(crate) fn all() -> impl Iterator<Item = (&'static str, Self)> {
        let kernels = [
            #[cfg(target_arch = "x86_64")]
            Avx512::detect().map(|kernel| ("avx512", Self::Avx512(kernel))),
            #[cfg(target_arch = "x86_64")]
            Avx2::detect().map(|kernel| ("avx2", Self::Avx2(kernel))),
            Some(("portable", Self::Portable)),
        ];
        kernels.into_iter().flatten()
    }

    pub(crate) fn run<J: Job>(self, job: J) -> J::Output {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(kernel) => job.run(kernel),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(kernel) => job.run(kernel),
            Self::Portable => job.run(Portable),
        }
    }

    /// The one that `GAMBOL_KERNEL` names if this machine runs it, and else the fastest.
    pub(crate) fn best() -> Self {
        let wanted = std::env::var("GAMBOL_KERNEL").unwrap_or_default();
        let best = Self::all().min_by_key(|(name, _)| !name.eq_ignore_ascii_case(&wanted));
        best.map_or(Self::Portable, |(_, processor)| processor)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::cubies::Cubies;
    use crate::model::packed::Packed;
    use crate::model::turn::Turn;

    struct Comparison;

    impl Job for Comparison {
        type Output = ();

        fn run(self, kernel: impl Kernel) {
            let (motions, mut random) = (Motions::new(), gambol_base::random::seeded(Some(1)));
            for _ in 0..500 {
                let cube = Cubies::random(&mut random);
                let both = pair(&cube);
                for turn in Turn::all() {
                    let turned = kernel.turn(&both, &motions.turns[turn.index()]);
                    assert_eq!(turned, pair(&cube.turn(turn)));
                }
                let planes =
                    [0, 1, 2].map(|axis| Planes::of(&Packed::new(&upright(axis).conjugate(&cube))));
                assert_eq!(kernel.planes(&both[0], &motions), planes);
                assert_eq!(kernel.upright_planes(both[0]), planes[0]);
                let numbers = both[0].0.map(|byte| byte as i8 - 20);
                assert_eq!(kernel.above(&numbers, -3), Portable.above(&numbers, -3));
            }
        }
    }

    #[test]
    fn every_kernel_agrees_with_the_model() {
        Processor::all().for_each(|(_, processor)| processor.run(Comparison));
    }
}
