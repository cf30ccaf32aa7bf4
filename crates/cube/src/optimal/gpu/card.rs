//! The graphics card: opening it, its buffers, waiting for it, and its faults.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use gambol_base::{Error, Sentence, say};
use wgpu::{Buffer, BufferUsages, SubmissionIndex};

/// A dispatch takes milliseconds, so a card that is silent for this long has hung.
const PATIENCE: Duration = Duration::from_mins(1);

pub(super) struct Card {
    pub name: String,
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    pub limits: wgpu::Limits,
    /// The first thing that went wrong. Nothing that the card says after it is believed.
    fault: Arc<OnceLock<Error>>,
}

impl Card {
    /// The fastest adapter, which may be a software one.
    pub(super) fn open() -> Result<Self, Error> {
        let mut wanted = wgpu::InstanceDescriptor::new_without_display_handle_from_env();
        // Some drivers would else put the table in the host's memory, and read it over the bus.
        wanted.memory_budget_thresholds.for_resource_creation = Some(95);
        let power_preference =
            wgpu::PowerPreference::from_env().unwrap_or(wgpu::PowerPreference::HighPerformance);
        let options = wgpu::RequestAdapterOptions { power_preference, ..Default::default() };
        let adapter = pollster::block_on(wgpu::Instance::new(wanted).request_adapter(&options));
        let adapter = adapter.map_err(|_| unusable(say!("gpu-none")))?;
        let (name, limits) = (adapter.get_info().name, adapter.limits());
        let wanted = wgpu::DeviceDescriptor {
            required_limits: limits.clone(),
            memory_hints: wgpu::MemoryHints::MemoryUsage,
            ..Default::default()
        };
        let (device, queue) =
            pollster::block_on(adapter.request_device(&wanted)).map_err(|error| {
                unusable(say!("gpu-cannot-open", name = &name, error = error.to_string()))
            })?;
        let card = Self { name, device, queue, limits, fault: Arc::default() };
        let (name, fault) = (card.name.clone(), card.fault.clone());
        card.device.on_uncaptured_error(Arc::new(move |error| {
            fault.get_or_init(|| match error {
                wgpu::Error::OutOfMemory { .. } => {
                    too_small(say!("gpu-out-of-memory", name = &name))
                }
                error => lost(&name, &error.to_string()),
            });
        }));
        let (name, fault) = (card.name.clone(), card.fault.clone());
        card.device.set_device_lost_callback(move |_, why| {
            fault.get_or_init(|| lost(&name, &why));
        });
        Ok(card)
    }

    pub(super) fn check(&self) -> Result<(), Error> {
        self.fault.get().cloned().map_or(Ok(()), Err)
    }

    /// Gives the card up, and returns its first fault.
    pub(super) fn fail(&self, why: Sentence) -> Error {
        self.fault.get_or_init(|| lost(&self.name, &String::from(why))).clone()
    }

    pub(super) fn buffer(&self, bytes: usize, usage: BufferUsages) -> Buffer {
        self.device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: bytes as u64,
            usage: usage | BufferUsages::COPY_DST,
            mapped_at_creation: false,
        })
    }

    pub(super) fn wait(&self, submission: Option<SubmissionIndex>) -> Result<(), Error> {
        let submission_index =
            Some(submission.ok_or_else(|| self.fail(say!("gpu-takes-no-work")))?);
        let wait = wgpu::PollType::Wait { submission_index, timeout: Some(PATIENCE) };
        // wgpu panics if the device is lost during the wait.
        match catch_unwind(AssertUnwindSafe(|| self.device.poll(wait))) {
            Ok(Ok(_)) => self.check(),
            _ => Err(self.fail(say!("gpu-silent"))),
        }
    }
}

fn unusable(reason: Sentence) -> Error {
    Error::system("no_gpu", reason).help(say!("gpu-driver-help")).field("device")
}

pub(super) fn too_small(reason: Sentence) -> Error {
    Error::invalid("not_enough_memory", reason).help(say!("gpu-memory-help")).field("memory")
}

fn lost(name: &str, why: &str) -> Error {
    let why = why.split_whitespace().collect::<Vec<_>>().join(" ");
    let why = if why.is_empty() { why } else { format!(" ({why})") };
    Error::system("gpu_lost", say!("gpu-lost", name, why)).field("device")
}
