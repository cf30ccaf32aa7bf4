//! One batch of leads, on its way through the card and back.

use std::ops::Range;
use std::rc::Rc;
use std::sync::PoisonError;
use std::sync::mpsc::{Receiver, channel};

use gambol_base::{Error, say};
use wgpu::{Buffer, BufferUsages};

use super::card::Card;
use super::resident::{COUNTERS, GROUP_LEADS, LEAD_BITS, RUNS, Resident, THREADS};
use crate::model::turn::Turn;
use crate::optimal::frame::Frame;
use crate::optimal::path::Word;
use crate::optimal::reader::Work;

/// A frame of a task, and the same as the shaders read it.
pub(super) struct Staged {
    pub task: u64,
    pub frame: Frame,
    pub words: Vec<[u32; 2]>,
}

/// Some leads in a row, of one frame.
#[derive(Clone)]
pub(super) struct Run {
    pub staged: Rc<Staged>,
    pub leads: Range<u32>,
}

/// A node at the table's base.
pub(super) struct Leaf {
    pub staged: Rc<Staged>,
    /// The turns that lead to it from its frame.
    pub word: Vec<Turn>,
    pub left: u8,
}

/// What became of a batch.
pub(super) enum Harvest {
    Whole(Vec<Leaf>, Work),
    /// It must be sent again, with room to bring back this many leaves.
    Leafy(usize),
    /// It must be sent again in smaller batches.
    Overflowed,
}

pub(super) struct Dispatch {
    pub runs: Vec<Run>,
    frames: Vec<Rc<Staged>>,
    answer: Buffer,
    submission: Option<wgpu::SubmissionIndex>,
    mapped: Receiver<bool>,
}

impl Dispatch {
    /// Starts the card on some runs, with room to bring back so many `leaves`.
    pub(super) fn start(card: &Card, resident: &Resident, runs: Vec<Run>, leaves: usize) -> Self {
        let (mut frames, mut batch) = (Vec::<Rc<Staged>>::new(), vec![[0; 2]; RUNS]);
        for (at, Run { staged, leads }) in runs.iter().enumerate() {
            if frames.last().is_none_or(|last| !Rc::ptr_eq(last, staged)) {
                frames.push(staged.clone());
                batch.extend(&staged.words);
            }
            batch[at] = [(frames.len() as u32 - 1) << LEAD_BITS | leads.start, leads.len() as u32];
        }
        let sizes = runs.iter().map(|run| run.leads.len() as u32);
        let widest = sizes.clone().max().unwrap_or(0);
        // A lead has at most 90 grandchildren, so no thread's loop over a queue is longer.
        let descent = sizes.sum::<u32>().div_ceil(THREADS).min(resident.queue as u32 / THREADS / 4);
        let grids = [[widest.div_ceil(GROUP_LEADS), runs.len() as u32], [descent, 1], [descent, 1]];

        let answer = card.buffer(4 * COUNTERS + 8 * leaves, BufferUsages::MAP_READ);
        let mut encoder =
            card.device.create_command_encoder(&wgpu::CommandEncoderDescriptor::default());
        encoder.clear_buffer(&resident.results, 0, Some(4 * COUNTERS as u64));
        let mut pass = encoder.begin_compute_pass(&wgpu::ComputePassDescriptor::default());
        pass.set_bind_group(0, &resident.bindings, &[]);
        for (pipeline, [across, down]) in resident.passes.iter().zip(grids) {
            pass.set_pipeline(pipeline);
            pass.dispatch_workgroups(across, down, 1);
        }
        drop(pass);
        encoder.copy_buffer_to_buffer(&resident.results, 0, &answer, 0, answer.size());
        let (tell, mapped) = channel();
        encoder.map_buffer_on_submit(&answer, wgpu::MapMode::Read, .., move |result| {
            let _ = tell.send(result.is_ok());
        });
        let (commands, buffer) = (encoder.finish(), resident.batch.lock());
        let buffer = buffer.unwrap_or_else(PoisonError::into_inner);
        card.queue.write_buffer(&buffer, 0, bytemuck::cast_slice(&batch));
        Self { submission: card.queue.submit([commands]), runs, frames, answer, mapped }
    }

    pub(super) fn leads(&self) -> usize {
        self.runs.iter().map(|run| run.leads.len()).sum()
    }

    pub(super) fn finish(&self, card: &Card, resident: &Resident) -> Result<Harvest, Error> {
        card.wait(self.submission.clone())?;
        // Another thread's wait may be the one that maps it.
        let view = (self.mapped.recv() == Ok(true)).then(|| self.answer.get_mapped_range(..).ok());
        let view = view.flatten().ok_or_else(|| card.fail(say!("gpu-unreadable")))?;
        let words: &[[u32; 2]] = bytemuck::cast_slice(&view);
        let (&[[sifted, nodes], [reads, first], [second, count]], leaves) =
            words.split_first_chunk().expect("the counters are there");
        if sifted as usize != self.leads() {
            return Err(card.fail(say!("gpu-work-undone")));
        }
        if first.max(second).max(count) as usize > resident.queue {
            return Ok(Harvest::Overflowed);
        }
        let Some(leaves) = leaves.get(..count as usize) else {
            return Ok(Harvest::Leafy(count as usize));
        };
        let leaf = |&[root, state]: &[u32; 2]| {
            let [word, _] = resident.words[(root % (1 << LEAD_BITS)) as usize];
            Leaf {
                staged: self.frames[(root >> LEAD_BITS) as usize].clone(),
                word: Word(word).turns().chain(Word(state & 0x7fff).turns()).collect(),
                left: (state >> 24) as u8,
            }
        };
        let work = Work { nodes: nodes.into(), reads: reads.into() };
        Ok(Harvest::Whole(leaves.iter().map(leaf).collect(), work))
    }
}
