//! What searches a depth: the processor, or a graphics card.

#[cfg(feature = "gpu")]
use std::sync::Arc;

use gambol_base::Error;

use super::depth::{Depth, Found};
#[cfg(feature = "gpu")]
use super::gpu::Gpu;
use super::kernel::Processor;
use crate::outcome::Device;

/// A frontier shorter than this is sifted sooner than a card answers.
#[cfg(feature = "gpu")]
const WORTH_SENDING: u8 = 3;

pub(super) enum Engine {
    Cpu(Processor),
    #[cfg(feature = "gpu")]
    Gpu(Arc<Gpu>, Processor),
}

impl Engine {
    pub(super) fn new(device: Device) -> Result<Self, Error> {
        match device {
            Device::Cpu => Ok(Self::Cpu(Processor::best())),
            #[cfg(feature = "gpu")]
            Device::Gpu => Ok(Self::Gpu(Gpu::shared()?, Processor::best())),
            #[cfg(not(feature = "gpu"))]
            Device::Gpu => Err(Error::invalid("no_gpu", gambol_base::say!("gpu-not-built"))
                .help(gambol_base::say!("gpu-not-built-help"))
                .field("device")),
        }
    }

    pub(super) fn processor(&self) -> Processor {
        match *self {
            Self::Cpu(processor) => processor,
            #[cfg(feature = "gpu")]
            Self::Gpu(_, processor) => processor,
        }
    }

    /// The name of the graphics adapter, if there is one.
    pub(super) fn adapter(&self) -> Option<&str> {
        match self {
            Self::Cpu(_) => None,
            #[cfg(feature = "gpu")]
            Self::Gpu(gpu, _) => Some(gpu.name()),
        }
    }

    #[cfg_attr(not(feature = "gpu"), expect(clippy::unnecessary_wraps, reason = "a card can fail"))]
    pub(super) fn search(&self, depth: &Depth<'_>) -> Result<Found, Error> {
        match self {
            Self::Cpu(processor) => Ok(depth.search(*processor)),
            #[cfg(feature = "gpu")]
            Self::Gpu(_, processor) if depth.blind() < WORTH_SENDING => {
                Ok(depth.search(*processor))
            }
            #[cfg(feature = "gpu")]
            Self::Gpu(gpu, processor) => gpu.search(depth, *processor),
        }
    }
}
